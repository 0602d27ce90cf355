#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "lobby/hangman/packets.hpp"

namespace hangman {

inline constexpr std::size_t longest_word = 64;

/// One fewer than the alphabet: with more, no game could be lost.
inline constexpr int most_misses = 25;

enum class Verdict : std::uint8_t { correct, incorrect, rejected };

/// The rules for one word.
class Round {
 public:
  /// `word` is 1 to longest_word of a to z.
  Round(std::string word, int max_misses) : word_{std::move(word)}, max_misses_{max_misses} {}

  /// Anything but one new letter, in either case, is rejected and changes nothing.
  Verdict guess(std::string_view guess);

  bool won() const { return word_.find_first_not_of(hits_) == std::string::npos; }
  bool lost() const { return std::ssize(misses_) >= max_misses_; }
  bool over() const { return won() || lost(); }

  std::string_view word() const { return word_; }

  /// Shows only the letters that have been guessed, even after a loss.
  std::string board() const;

 private:
  std::string word_;
  std::string hits_;
  std::string misses_;
  int max_misses_;
};

/// A letter from a to z as a member of a set of letters.
constexpr std::uint32_t letter_bit(char letter) {
  return 1U << static_cast<unsigned>(letter - 'a');
}

}  // namespace hangman
