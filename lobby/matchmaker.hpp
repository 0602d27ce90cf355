#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "lobby/directory.hpp"
#include "lobby/player.hpp"
#include "lobby/table.hpp"

namespace lobby {

/// Owns the tables and knows which one a request leads to.
///
/// The open queue is the room with no code: pairs form at once, so it never holds more than one
/// player, and its table takes another number when the second arrives.
class Matchmaker {
 public:
  /// The table that `room` (in lower case) leads to, or null.
  Table* find(const Game& game, std::string_view room) const;

  /// Opens a table with `player` waiting in seat 0.
  void open(Player& player, std::string_view room, std::string_view name);

  /// Whoever was in `seat` is left with none.
  void sit(Player& player, Table& table, Seat seat, std::string_view name);

  /// Empties the player's seat, if they have one. The last to stand closes the table.
  void stand(Player& player);

  /// The seat in a running game that a returning player may take: the only one under that name,
  /// whose connection may have died unnoticed, or else the empty one.
  static std::optional<Seat> seat_to_return_to(const Table& table, std::string_view name);

  /// Frees the closed tables, which callers may have been using until now.
  void sweep() { closed_.clear(); }

  std::size_t waiting() const { return waiting_; }
  std::size_t tables() const { return tables_.size(); }

 private:
  Directory<Table> tables_;
  std::vector<std::unique_ptr<Table>> closed_;
  std::size_t waiting_ = 0;
  std::uint64_t pairs_from_queues_ = 0;
};

}  // namespace lobby
