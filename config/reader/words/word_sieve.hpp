#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "config/reader/words/word_file.hpp"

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
    possessive,
    clue_not_utf8,
    clue_too_long
  };

  /// What an entry's number counts.
  enum class Unit : std::uint8_t { line, entry };

  WordSieve(WordLengths lengths, Unit unit, std::string ambiguity_remedy = "")
      : lengths_{lengths}, unit_{unit}, ambiguity_remedy_{std::move(ambiguity_remedy)} {}

  void add(std::string_view entry, std::string_view clue, std::size_t number,
           std::string_view topic = "");
  void note(Cause cause, std::string_view text, std::size_t number);

  /// Throws an Error if nothing was kept. `reading` follows the count of words in Words::reading,
  /// and `warnings` follow the sieve's own.
  Words finish(std::string_view source, std::string_view reading = "",
               const std::vector<std::string>& warnings = {});

 private:
  struct Noted {
    std::size_t count = 0;
    std::vector<std::size_t> first_numbers;
    std::string example;
  };

  std::string plain_clue(std::string_view clue, std::size_t number);
  void drop_possessives();
  std::string describe(Cause cause, const Noted& noted) const;

  WordLengths lengths_;
  Unit unit_;
  std::string ambiguity_remedy_;
  hangman::WordList playable_;
  std::unordered_map<std::string, std::size_t> places_;  // in playable_, by spelling
  std::size_t accepted_ = 0;                             // repeats included
  std::map<std::size_t, std::size_t> possessives_;       // the entry's number, by its place
  std::unordered_set<std::string> too_short_;            // these have possessives too
  std::map<Cause, Noted> noted_;
};

}  // namespace config
