#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "lobby/hangman/packets.hpp"

namespace hangman {

inline constexpr std::size_t longest_word = 64;

/// One fewer than the alphabet: with more, no game could be lost.
inline constexpr int most_misses = 25;

enum class Verdict : std::uint8_t { correct, incorrect, rejected };

/// The rules for one word.
class Round {
 public:
  Round() = default;

  /// `word` is 1 to longest_word of a to z, and must outlive the round.
  Round(std::string_view word, int max_misses);

  /// Anything but one new letter, in either case, is rejected and changes nothing.
  Verdict guess(std::string_view guess);

  bool won() const { return unfound_ == 0; }
  bool lost() const { return miss_count_ >= max_misses_; }
  bool over() const { return won() || lost(); }

  std::string_view word() const { return {word_, length_}; }

  /// Shows only the letters that have been guessed, even after a loss.
  Packet board() const;

 private:
  const char* word_ = nullptr;
  std::uint32_t guessed_ = 0;  // a bit for each letter
  std::uint32_t unfound_ = 0;
  std::array<char, most_misses> misses_{};
  std::uint8_t length_ = 0;
  std::uint8_t miss_count_ = 0;
  std::uint8_t max_misses_ = 0;
};

/// A letter from a to z as a member of a set of letters.
constexpr std::uint32_t letter_bit(char letter) {
  return 1U << static_cast<unsigned>(letter - 'a');
}

}  // namespace hangman
