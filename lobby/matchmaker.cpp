#include "lobby/matchmaker.hpp"

#include <utility>

namespace lobby {

Table* Matchmaker::find(const Game& game, std::string_view room) const {
  const auto entry = listed_.find({&game, room});
  return entry == listed_.end() ? nullptr : entry->second;
}

void Matchmaker::open(Player& player, std::string_view room, std::string_view name) {
  Table& table = *tables_.emplace_back(std::make_unique<Table>());
  table.index_ = static_cast<std::uint32_t>(tables_.size() - 1);
  if (!room.empty()) {
    table.labels().room = room;
  }
  listed_.emplace(Listing{&player.game(), table.room()}, &table);
  ++waiting_;
  sit(player, table, 0, name);
}

void Matchmaker::sit(Player& player, Table& table, Seat seat, std::string_view name) {
  if (Player* ousted = std::exchange(table.players.at(seat), &player)) {
    ousted->table_ = nullptr;
  }
  if (name != table.name(seat)) {
    table.labels().names.at(seat) = name;
  }
  player.table_ = &table;
  player.seat_ = seat;
  if (seat == 1 && !table.started) {
    table.started = true;
    --waiting_;
    if (table.room().empty()) {
      listed_.erase({&player.game(), ""});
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
  if (!table->started || !table->room().empty()) {
    listed_.erase({&player.game(), table->room()});
  }
  close(*table);
}

void Matchmaker::close(Table& table) {
  tables_.back()->index_ = table.index_;
  std::swap(tables_[table.index_], tables_.back());
  closed_.push_back(std::move(tables_.back()));
  tables_.pop_back();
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
