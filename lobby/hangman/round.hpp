#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "lobby/hangman/level.hpp"

namespace hangman {

inline constexpr std::size_t words_in_a_round = 10;

enum class Outcome : std::uint8_t { undecided, won, lost };

struct PlayedWord {
  Outcome outcome = Outcome::undecided;  // still undecided if nobody was left to guess it
  int misses = 0;
  std::string spelling;  // or the last board, if it was not found and the host keeps words secret
  bool is_unaided = false;  // found without its clue having been shown

  bool operator==(const PlayedWord&) const = default;
};

/// What one player brought to a round.
struct Contribution {
  std::string name;
  int letters_found = 0;  // correct guesses
  int words_solved = 0;   // with `solve`, or by finding the last letter
  int words_set = 0;

  bool operator==(const Contribution&) const = default;
};

/// How well a round went.
struct Score {
  int words = 0;
  int found = 0;
  int unaided = 0;

  bool beats(const Score& other) const {
    return std::tie(found, unaided) > std::tie(other.found, other.unaided);
  }
  bool operator==(const Score&) const = default;
};

using BestRounds = std::map<Level, Score>;

inline void keep_if_best(BestRounds& bests, Level level, const Score& score) {
  Score& best = bests.try_emplace(level, score).first->second;
  best = score.beats(best) ? score : best;
}

/// The record of the words that have ended. A full one stands until the next word begins.
struct Round {
  int number = 1;
  Level level = Level::normal;
  std::vector<PlayedWord> words{};
  std::vector<Contribution> players{};    // in order of arrival, those who have left included
  std::size_t length = words_in_a_round;  // less if the list is shorter
  std::optional<Score> best{};            // of the earlier rounds on this level

  bool is_over() const { return words.size() >= length; }
  bool is_under_way() const { return !words.empty() && !is_over(); }

  /// Whether this is that same round, as it stood then or later.
  bool continues(const Round& earlier) const {
    return number == earlier.number && words.size() >= earlier.words.size() &&
           std::equal(earlier.words.begin(), earlier.words.end(), words.begin());
  }

  Score score() const {
    const auto count = [this](auto value, auto field) {
      return static_cast<int>(std::ranges::count(words, value, field));
    };
    return {static_cast<int>(words.size()), count(Outcome::won, &PlayedWord::outcome),
            count(true, &PlayedWord::is_unaided)};
  }
  bool operator==(const Round&) const = default;
};

}  // namespace hangman
