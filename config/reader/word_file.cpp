#include "config/reader/word_file.hpp"

#include <algorithm>

#include "config/reader/rows.hpp"
#include "config/reader/text_file.hpp"
#include "config/reader/word_sieve.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

/// The cells before any comment that hold something.
Cells filled(const Cells& cells) {
  Cells result;
  for (const std::string& cell : cells) {
    if (cell.starts_with('#')) {
      break;
    }
    if (!cell.empty()) {
      result.push_back(cell);
    }
  }
  return result;
}

Words sift_single_row(std::string row, std::string_view source, WordLengths lengths) {
  // Spaces separate words only where nothing else does: "ice cream, tea" has two entries.
  const bool has_cells = row.find_first_of(cell_separators) != std::string::npos;
  std::ranges::replace_if(row, [](char c) { return c == ';' || c == '\t'; }, ',');
  Rows entries{row, has_cells ? ',' : ' '};
  return sift_words(entries.next() ? filled(entries.cells()) : Cells{}, source, lengths);
}

}  // namespace

Words read_word_file(const std::string& path, WordLengths lengths) {
  return parse_word_file(read_file(path, max_word_file_mebibytes), path, lengths);
}

Words parse_word_file(std::string_view bytes, std::string_view source, WordLengths lengths) {
  const std::string content = text::lower(decode_text(std::string{bytes}, source));
  if (Rows ahead{content}; ahead.next()) {
    if (const std::string_view first = ahead.line(); !ahead.next()) {
      return sift_single_row(std::string{first}, source, lengths);
    }
  }
  WordSieve sieve{lengths, "line"};
  for (Rows rows{content}; rows.next();) {
    if (const Cells cells = filled(rows.cells()); cells.size() == 1) {
      sieve.add(cells.front(), rows.line_number());
    } else if (!cells.empty()) {
      sieve.skip_row_of_several_cells(rows.line_number());
    }
  }
  return sieve.finish(source);
}

Words sift_words(const std::vector<std::string>& entries, std::string_view source,
                 WordLengths lengths) {
  WordSieve sieve{lengths, "entry"};
  for (std::size_t i = 0; i < entries.size(); ++i) {
    sieve.add(text::lower(text::trim(entries[i])), i + 1);
  }
  return sieve.finish(source);
}

}  // namespace config
