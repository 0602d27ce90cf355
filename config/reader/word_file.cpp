#include "config/reader/word_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "config/reader/error.hpp"
#include "config/reader/rows.hpp"
#include "config/reader/text_file.hpp"
#include "config/reader/word_layout.hpp"
#include "config/reader/word_sieve.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

using Cause = WordSieve::Cause;

/// Every cell of `cells`, on however many lines, is a word.
Words sift_cells(std::string_view cells, char separator, std::string_view source,
                 WordLengths lengths) {
  WordSieve sieve{lengths, "entry"};
  std::size_t number = 0;
  Rows rows{cells};
  rows.split_at(separator);
  rows.stream_cells([&](std::string_view cell) {
    if (!cell.empty()) {
      sieve.add(without_numbering(cell), "", ++number);
    }
  });
  rows.next();  // it keeps no cell, so this runs to the end
  return sieve.finish(source);
}

Words sift_single_row(std::string row, std::string_view source, WordLengths lengths) {
  std::ranges::replace_if(row, [](char c) { return c == ';' || c == '\t'; }, ',');
  row.resize(std::min({row.size(), row.find(" #"), row.find(",#")}));
  // Spaces separate words only where nothing else does: "ice cream, tea" has two entries.
  return sift_cells(row, text::contains(row, ",") ? ',' : ' ', source, lengths);
}

/// The file's one row, if it has only one, and that is not a word and its clue.
std::optional<std::string_view> only_row(std::string_view content) {
  Rows rows{content};
  if (!rows.next()) {
    return std::nullopt;
  }
  const std::string_view line = rows.line();
  const Cells& cells = rows.cells();
  const bool has_clue = cells.size() == 2 && std::ranges::count(cells[1], ' ') >= 2 &&
                        !text::contains(cells[1], "#") &&
                        cells[1].find_first_of(cell_separators) == std::string::npos;
  return has_clue || rows.next() ? std::nullopt : std::optional{line};
}

Words sift_rows(std::string_view content, std::string_view source, WordLengths lengths) {
  const Layout layout = survey(content);
  WordSieve sieve{lengths, "line"};
  for (Rows rows{content}; rows.next();) {
    const std::size_t line = rows.line_number();
    if (line == layout.header_line) {
      if (layout.separator) {
        rows.split_at(*layout.separator);
      }
    } else if (line < layout.header_line || line == layout.title_line) {
      sieve.note(Cause::title, rows.line(), line);
    } else if (const Entry entry = entry_in(rows.cells(), layout); entry.is_ambiguous) {
      sieve.note(Cause::ambiguous_row, rows.line(), line);
    } else if (!entry.word.empty()) {
      sieve.add(entry.word, entry.clue, line);
    } else if (layout.word_column) {
      sieve.note(Cause::no_word, rows.line(), line);
    }
  }
  return sieve.finish(source);
}

}  // namespace

void check_order(WordLengths lengths) {
  if (lengths.min > lengths.max) {
    throw Error{fmt::format("--min-word-length, {}, must be at most --max-word-length, {}",
                            lengths.min, lengths.max)};
  }
}

Words read_word_file(const std::string& path, WordLengths lengths) {
  try {
    return parse_word_file(read_file(path, max_word_file_mebibytes), path, lengths);
  } catch (const std::bad_alloc&) {
    throw Error{fmt::format("{}: there is not enough memory to read it", path)};
  }
}

Words parse_word_file(std::string bytes, std::string_view source, WordLengths lengths) {
  const std::string content = decode_text(std::move(bytes), source);
  // A JSON array of words is their cells between brackets. "[animals]" on a line is not one.
  const std::string_view whole = text::trim(content);
  if (whole.starts_with('[') && whole.ends_with(']') &&
      text::trim(whole.substr(1)).starts_with('"')) {
    return sift_cells(whole.substr(1, whole.size() - 2), ',', source, lengths);
  }
  if (const auto row = only_row(content)) {
    Words words = sift_single_row(std::string{*row}, source, lengths);
    if (words.warning.empty() && words.list.size() <= 2 && survey(content).header_line != 0) {
      words.warning = fmt::format("{}: its only line looks like a header, but is played", source);
    }
    return words;
  }
  return sift_rows(content, source, lengths);
}

Words sift_words(const hangman::WordList& entries, std::string_view source, WordLengths lengths) {
  WordSieve sieve{lengths, "entry"};
  std::size_t number = 0;
  for (const hangman::Word& entry : entries) {
    sieve.add(entry.spelling, entry.clue, ++number);
  }
  return sieve.finish(source);
}

}  // namespace config
