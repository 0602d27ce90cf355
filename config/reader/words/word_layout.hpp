#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "config/reader/words/rows.hpp"
#include "lobby/hangman/word.hpp"

namespace config {

/// How a word file of several rows is set out, as far as its first ten thousand rows tell.
struct Layout {
  Splitting splitting;
  std::map<std::size_t, std::string> dropped_lines;  // by number, what each is and says
  std::size_t header_line = 0;                       // or else a title's; 0 if there is neither
  bool has_named_header = false;                     // so that no line was dropped by a guess

  bool has_columns = false;
  std::size_t word_column = 0;
  bool word_is_first_text = true;  // so a row may have it, and its clue, further left or right
  std::optional<std::size_t> clue_column;
  bool clue_is_last = false;             // so any more cells are the rest of a clue with commas
  std::set<std::size_t> unused_columns;  // counted from 1
  std::string ambiguity_remedy;          // set if what follows a word could be words or a clue
};

Layout survey(std::string_view content, hangman::WordLengths lengths);

}  // namespace config
