#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "lobby/directory.hpp"
#include "lobby/pinned.hpp"

namespace lobby {

class Player;

/// 0 for whoever asked first, 1 for their partner.
using Seat = std::uint8_t;

constexpr Seat other(Seat seat) { return seat == 0 ? 1 : 0; }

/// The state of a two-player game. The lobby keeps it with the table and never looks inside.
class Match : Pinned {
 public:
  virtual ~Match() = default;
};

/// Two seats. A table lasts for as long as someone sits at it.
class Table : public Numbered<Table> {
 public:
  Table(std::uint64_t number, std::string_view room);

  /// Empty for a table from the open queue.
  std::string_view room() const { return std::string_view{labels_}.substr(0, name_starts_[0]); }

  /// Of whoever last sat there. Empty for the nameless.
  std::string_view name(Seat seat) const;
  void set_name(Seat seat, std::string_view name);

  std::array<Player*, 2> players{};  // null for an empty seat
  std::unique_ptr<Match> match;      // set by the game
  bool started = false;              // both seats have been taken

 private:
  // The room's code and the two names, end to end: three strings would double a table's size.
  std::array<std::uint16_t, 2> name_starts_{};
  std::string labels_;
};

}  // namespace lobby
