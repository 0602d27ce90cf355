#include "lobby/hangman/host/looker.hpp"

#include <string>
#include <utility>

#include "lobby/hangman/host/room.hpp"
#include "lobby/lobby.hpp"

namespace hangman {
namespace {

Overview overview_of(const lobby::Game& game) {
  lobby::Lobby& lobby = game.lobby();
  const lobby::Rooms& rooms = lobby.rooms();
  Overview overview{.slots_taken = lobby.slots_used(), .slots = lobby.limits().max_clients};
  if (const lobby::Room* queue = rooms.find(game, "")) {
    overview.tables.push_back(static_cast<const Room*>(queue)->as_a_table());
  }
  const std::size_t all_tables = overview.tables.size() + rooms.on_show().size();
  for (const auto& [code, room] : rooms.on_show()) {
    if (overview.tables.size() == most_tables_listed) {
      break;
    }
    overview.tables.push_back(static_cast<const Room*>(room)->as_a_table());
  }
  overview.unlisted_tables = all_tables - overview.tables.size();
  overview.private_games = rooms.in_use() - all_tables;
  return overview;
}

}  // namespace

Looker::Looker(Participant& player)
    : player_{player}, next_look_{player.lobby().agenda(), [this] { look(); }} {
  look();
}

void Looker::look() {
  if (Overview now = overview_of(player_.game()); now != told_) {
    told_ = std::move(now);
    for (const std::string& message : describe(told_)) {
      player_.tell(message);
    }
  }
  next_look_.set(player_.lobby().now() + time_between_overviews);
}

}  // namespace hangman
