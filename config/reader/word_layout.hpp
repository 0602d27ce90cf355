#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "config/reader/rows.hpp"

namespace config {

/// How a word file of several rows is set out, as far as its first thousand rows tell.
struct Layout {
  /// The lines before this are a title, and this one is the header. 0 if there is no header.
  std::size_t header_line = 0;
  std::optional<char> separator{};  // the header's, if it has several cells

  /// The line of a title that has no header below it, or 0.
  std::size_t title_line = 0;

  /// Set by a header of several cells. Otherwise the word is a row's first cell.
  std::optional<std::size_t> word_column;

  /// Under such a header, from the left edge; otherwise from the word's cell.
  std::optional<std::size_t> clue_column;
  bool clue_is_last = false;  // so any more cells are the rest of a clue that has commas
};

Layout survey(std::string_view content);

/// What one row offers.
struct Entry {
  std::string_view word;  // empty for a comment
  std::string clue{};
  bool is_ambiguous = false;  // more cells follow the word, and could be words too
};

/// The entry refers to `cells`.
Entry entry_in(const Cells& cells, const Layout& layout);

/// "1. otter", "2) otter" or "- otter" as "otter".
std::string_view without_numbering(std::string_view cell);

}  // namespace config
