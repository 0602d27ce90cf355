#pragma once

#include <algorithm>

#include "lobby/numlock/position.hpp"

// Searches with nothing clever in them, to measure the real one against.
namespace test {

/// What the side to move gains in the next `depth` moves, trying every one.
inline int brute_force(const numlock::Position& position, int depth) {
  if (depth == 0 || position.over()) {
    return 0;
  }
  int best = -1000;
  for (const numlock::Cell cell : position.moves()) {
    numlock::Position next = position;
    next.take(cell);
    best = std::max(best, position.at(cell) - brute_force(next, depth - 1));
  }
  return best;
}

struct PlainChoice {
  int gain = 0;
  numlock::Cell move{};
};

/// Fixed-depth alpha-beta.
inline PlainChoice plain_search(const numlock::Position& position, int depth, int alpha = -1000,
                                int beta = 1000) {
  if (depth == 0 || position.over()) {
    return {};
  }
  PlainChoice best{-1000};
  for (const numlock::Cell cell : position.moves()) {
    numlock::Position next = position;
    next.take(cell);
    const int value = position.at(cell);
    const int gain =
        value -
        plain_search(next, depth - 1, value - beta, value - std::max(alpha, best.gain)).gain;
    if (gain > best.gain) {
      best = {gain, cell};
    }
    if (best.gain >= beta) {
      break;
    }
  }
  return best;
}

}  // namespace test
