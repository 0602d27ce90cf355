#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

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
struct Table {
  std::string room;                  // empty for a table from the open queue
  std::array<Player*, 2> players{};  // null for an empty seat
  std::array<std::string, 2> names;  // empty for the nameless
  std::unique_ptr<Match> match;      // set by the game
  bool started = false;              // both seats have been taken
};

}  // namespace lobby
