#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "config/reader/words/rows.hpp"
#include "config/reader/words/titles.hpp"
#include "lobby/hangman/word.hpp"

namespace config {

/// Where a file's rows have their words and clues.
struct Columns {
  std::size_t word = 0;
  std::optional<std::size_t> clue;
  std::size_t topic = std::string::npos;  // only a header gives one
  std::optional<std::size_t> rival;       // another that might be the words, with ours as its clues
  std::vector<std::size_t> unused;        // counted from 1
  bool word_is_first_text = true;  // so a row may have it, and its clue, further left or right
  bool clue_is_last = false;       // so any more cells are the rest of a clue with commas
  bool is_ambiguous = false;       // what follows a word could be more words, or its clue
};

/// `entries` are the file's first, and at least one.
Columns choose_columns(Rows entries, const Titles& titles, hangman::WordLengths lengths);

}  // namespace config
