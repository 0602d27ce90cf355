#pragma once

#include <string>
#include <vector>

#include "lobby/hangman/round.hpp"

namespace hangman {

/// What outlasts a room, for someone who plays alone on their own machine. No call may throw.
class Memory {
 public:
  virtual ~Memory() = default;

  /// Those that must not come again yet, the oldest first.
  virtual std::vector<std::string> words_dealt() = 0;

  /// `put_back` are those whose list has just run out.
  virtual void note_dealt(const std::string& word, const std::vector<std::string>& put_back) = 0;

  virtual BestRounds best_rounds() = 0;
  virtual void note_round(const Round& round) = 0;
};

}  // namespace hangman
