#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lobby/numlock/levels.hpp"

namespace numlock {

inline constexpr std::size_t scores_per_level = 5;

/// A name as it may be stored and shown: trimmed, plain, at most 32 characters, never empty.
std::string clean_name(std::string_view name);

struct HighScore {
  int score = 0;
  std::string name;

  bool operator==(const HighScore&) const = default;
};

/// The best positive scores of each level, highest first.
class HighScores {
 public:
  const std::vector<HighScore>& at(Level level) const {
    return rows_.at(static_cast<std::size_t>(level));
  }

  /// A level's rows, filled up to five with "0 Nobody".
  std::vector<HighScore> padded(Level level) const;

  /// False if the score does not make the table. A tie ranks below the older score.
  bool enter(Level level, HighScore entry);

  bool operator==(const HighScores&) const = default;

 private:
  std::array<std::vector<HighScore>, levels.size()> rows_;
};

// The Java server's hiscores.dat: for each level, its name and five lines of "SCORE NAME".

struct Damage {
  std::size_t line = 0;
  std::string problem;
};

std::string format_score_file(const HighScores& scores);
std::variant<HighScores, Damage> parse_score_file(std::string_view content);

}  // namespace numlock
