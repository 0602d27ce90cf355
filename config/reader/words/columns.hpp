#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "config/reader/words/rows.hpp"
#include "config/reader/words/titles.hpp"

namespace config {

/// Where a file's rows have their words and clues.
struct Columns {
  std::size_t word = 0;
  std::optional<std::size_t> clue{};
  std::optional<std::size_t> topic{};  // only a header gives one
  std::optional<std::size_t> rival{};  // another that might hold the words
  std::size_t rivals_clue = 0;
  std::optional<std::size_t> words_or_clues{};  // only a header could say which this holds
  std::vector<std::size_t> unused{};            // counted from 1
  bool word_is_first_text = true;  // so a row may have it, and its clue, further left or right
  bool clue_is_last = false;       // so any more cells are the rest of a clue with commas
};

/// `entries` are the file's first, and at least one. A list's sides are never swapped.
Columns choose_columns(Rows entries, const Titles& titles, bool is_list);

}  // namespace config
