#include "lobby/matchmaker.hpp"

#include <utility>

namespace lobby {
namespace {

std::string listing(const Game& game, std::string_view room) {
  return std::string{game.name()}.append(" ").append(room);
}

}  // namespace

Table* Matchmaker::find(const Game& game, std::string_view room) const {
  const auto entry = listed_.find(listing(game, room));
  return entry == listed_.end() ? nullptr : entry->second;
}

void Matchmaker::open(Player& player, std::string_view room, std::string_view name) {
  auto owned = std::make_unique<Table>();
  Table& table = *owned;
  table.room = room;
  tables_.emplace(&table, std::move(owned));
  listed_.emplace(listing(player.game(), room), &table);
  ++waiting_;
  sit(player, table, 0, name);
}

void Matchmaker::sit(Player& player, Table& table, Seat seat, std::string_view name) {
  if (Player* ousted = std::exchange(table.players.at(seat), &player)) {
    ousted->table_ = nullptr;
  }
  table.names.at(seat) = name;
  player.table_ = &table;
  player.seat_ = seat;
  if (seat == 1 && !table.started) {
    table.started = true;
    --waiting_;
    if (table.room.empty()) {
      listed_.erase(listing(player.game(), ""));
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
  if (!table->started || !table->room.empty()) {
    listed_.erase(listing(player.game(), table->room));
  }
  closed_.push_back(std::move(tables_.extract(table).mapped()));
}

std::optional<Seat> Matchmaker::seat_to_return_to(const Table& table, std::string_view name) {
  const auto& [first_name, second_name] = table.names;
  if (!name.empty() && (first_name == name) != (second_name == name)) {
    return first_name == name ? 0 : 1;
  }
  if (table.players[0] == nullptr || table.players[1] == nullptr) {
    return table.players[0] == nullptr ? 0 : 1;
  }
  return std::nullopt;
}

}  // namespace lobby
