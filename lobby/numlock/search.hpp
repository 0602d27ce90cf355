#pragma once

#include <cstdint>

#include "lobby/numlock/position.hpp"

namespace numlock {

/// Hard's effort for one move. Counting nodes, not time, makes it play alike on every machine.
inline constexpr std::uint64_t hard_node_budget = 600'000;

struct SearchResult {
  Cell move;
  int gain = 0;        // for the side to move: its points from here on, minus the other's
  int depth = 0;       // in moves
  bool exact = false;  // every sequence of moves was followed to the end of the game
  std::uint64_t nodes = 0;
};

// Both of these functions need a game that is not over.

/// The first of the largest cells in the line.
Cell largest_cell(const Position& position);

/// Alpha-beta with iterative deepening and a cache of positions. It assumes that the other side
/// plays as well as it can, and keeps nothing between calls.
SearchResult search(const Position& position, std::uint64_t node_budget = hard_node_budget);

}  // namespace numlock
