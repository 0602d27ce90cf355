#include "lobby/hangman/host/game.hpp"

#include "lobby/hangman/host/session.hpp"

namespace hangman {

std::unique_ptr<lobby::Player> Game::make_player(lobby::ConnectionId id) {
  return std::make_unique<Session>(*this, id, rules_, compatibility_);
}

}  // namespace hangman
