#include "lobby/matchmaker.hpp"

#include <functional>
#include <utility>

namespace lobby {
namespace {

/// One code has a different number in each game, so a code and a number name one room.
std::uint64_t number_of(const Game& game, std::string_view room) {
  return std::hash<std::string_view>{}(room) + std::hash<const Game*>{}(&game);
}

}  // namespace

Table* Matchmaker::find(const Game& game, std::string_view room) const {
  return tables_.find(number_of(game, room),
                      [room](const Table& table) { return table.room() == room; });
}

void Matchmaker::open(Player& player, std::string_view room, std::string_view name) {
  Table& table = tables_.add(std::make_unique<Table>(number_of(player.game(), room), room));
  ++waiting_;
  sit(player, table, 0, name);
}

void Matchmaker::sit(Player& player, Table& table, Seat seat, std::string_view name) {
  table.set_name(seat, name);
  if (Player* ousted = std::exchange(table.players.at(seat), &player)) {
    ousted->table_ = nullptr;
  }
  player.table_ = &table;
  player.seat_ = seat;
  if (seat == 1 && !table.started) {
    table.started = true;
    --waiting_;
    if (table.room().empty()) {
      tables_.renumber(table, ++pairs_from_queues_);
    }
  }
}

void Matchmaker::stand(Player& player) {
  Table* table = std::exchange(player.table_, nullptr);
  if (table == nullptr) {
    return;
  }
  table->players.at(player.seat_) = nullptr;
  if (table->players.at(other(player.seat_)) != nullptr) {
    return;
  }
  if (!table->started) {
    --waiting_;
  }
  closed_.push_back(tables_.take(*table));
}

std::optional<Seat> Matchmaker::seat_to_return_to(const Table& table, std::string_view name) {
  if (!name.empty() && (table.name(0) == name) != (table.name(1) == name)) {
    return table.name(0) == name ? 0 : 1;
  }
  if (table.players[0] == nullptr || table.players[1] == nullptr) {
    return table.players[0] == nullptr ? 0 : 1;
  }
  return std::nullopt;
}

}  // namespace lobby
