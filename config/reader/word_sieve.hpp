#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "config/reader/word_file.hpp"

namespace config {

/// Keeps the entries that can be played, and an account of the others.
class WordSieve {
 public:
  /// Why something was left out. The first four are those of hangman::Flaw, in its order.
  enum class Cause : std::uint8_t {
    other_characters,
    nothing_to_guess,
    too_short,
    too_long,
    not_utf8,
    ambiguous_row,
    no_word,
    title,
    clue_not_utf8,
    clue_too_long
  };

  /// `place` is what an entry's number counts: "line" or "entry".
  WordSieve(WordLengths lengths, std::string_view place) : lengths_{lengths}, place_{place} {}

  void add(std::string_view entry, std::string_view clue, std::size_t number);
  void note(Cause cause, std::string_view text, std::size_t number);

  /// Throws an Error if nothing was kept.
  Words finish(std::string_view source);

 private:
  struct Noted {
    std::size_t count = 0;
    std::vector<std::size_t> first_numbers;
    std::string example;
  };

  std::string plain_clue(std::string_view clue, std::size_t number);
  std::string describe(Cause cause, const Noted& noted) const;

  WordLengths lengths_;
  std::string_view place_;
  hangman::WordList playable_;
  std::unordered_map<std::string, std::size_t> places_;  // in playable_, by spelling
  std::size_t accepted_ = 0;                             // repeats included
  std::map<Cause, Noted> noted_;
};

}  // namespace config
