#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "config/reader/word_file.hpp"

namespace config {

/// Keeps the entries that can be played, and an account of the others.
class WordSieve {
 public:
  /// `place` is what an entry's number counts: "line" or "entry".
  WordSieve(WordLengths lengths, std::string_view place) : lengths_{lengths}, place_{place} {}

  /// `entry` is trimmed and in lower case.
  void add(std::string_view entry, std::size_t number);

  void skip_row_of_several_cells(std::size_t number) { skip(several_cells, number); }

  /// Throws an Error if nothing was kept.
  Words finish(std::string_view source);

 private:
  enum Cause { not_letters, several_cells, too_short, too_long, cause_count };

  struct Skipped {
    std::size_t count = 0;
    std::vector<std::string> first_numbers;
  };

  void skip(Cause cause, std::size_t number);
  std::string account() const;

  WordLengths lengths_;
  std::string_view place_;
  hangman::WordList playable_;
  std::unordered_set<std::string> seen_;
  std::array<Skipped, cause_count> skipped_;
};

}  // namespace config
