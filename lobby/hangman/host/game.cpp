#include "lobby/hangman/host/game.hpp"

#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/host/session.hpp"
#include "lobby/lobby.hpp"

namespace hangman {

void Game::configure(Rules rules, Compatibility compatibility) {
  rules_ = std::make_shared<const Rules>(std::move(rules));
  compatibility_ = std::make_shared<const Compatibility>(std::move(compatibility));
  for (lobby::Room* room : lobby().rooms().all_of(*this)) {
    static_cast<Room*>(room)->apply(change::Reload{});
  }
}

bool Game::could_make_way() const { return lobby().rooms().has_keys(); }

std::unique_ptr<lobby::Player> Game::make_player(lobby::ConnectionId id) {
  return std::make_unique<Session>(*this, id, rules_, compatibility_);
}

}  // namespace hangman
