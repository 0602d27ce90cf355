#include "config/reader/words/word_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <utility>
#include <vector>

#include "config/reader/words/json_words.hpp"
#include "config/reader/words/rows.hpp"
#include "config/reader/words/table.hpp"
#include "config/reader/words/titles.hpp"
#include "config/reader/words/word_sieve.hpp"
#include "config/system/error.hpp"
#include "config/system/text_file.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

/// Every cell of `cells`, on however many lines, is a word.
Words sift_cells(std::string_view cells, char separator, std::string_view reading,
                 std::string_view source, WordLengths lengths) {
  WordSieve sieve{lengths, WordSieve::Unit::entry};
  std::size_t number = 0;
  for_each_cell(cells, separator, Quotes::lenient, [&](std::string_view cell) {
    if (!cell.empty()) {
      sieve.add(without_numbering(cell), "", ++number);
    }
  });
  return sieve.finish(source, number > 1 || text::lower(cells) == "word" ? reading : "");
}

Words sift_single_row(std::string row, std::string_view source, WordLengths lengths) {
  std::ranges::replace_if(row, [](char c) { return c == ';' || c == '\t'; }, ',');
  for (std::size_t at = row.find('#', 1); at < row.size(); at = row.find('#', at + 1)) {
    if ((row[at - 1] == ' ' || row[at - 1] == ',') &&
        is_comment(std::string_view{row}.substr(at, 40))) {
      row.resize(at - 1);
    }
  }
  // Spaces separate words only where nothing else does: "ice cream, tea" has two entries.
  return sift_cells(row, text::contains(row, ",") ? ',' : ' ',
                    fmt::format(" from its only line (\"{}\")", text::shortened(row, 40)), source,
                    lengths);
}

bool is_word_and_clue(const Row& row) {
  const std::string& last = row.cells.back();
  return row.cells.size() == 2 && word_count(last) > 2 && !text::contains(last, " - ") &&
         last.find_first_of(",;\t|") == std::string::npos &&
         (!text::contains(last, "#") || row.line.ends_with('"'));
}

Words sift_text(std::string_view content, std::string_view source, WordLengths lengths) {
  const std::vector<Row> rows = first_rows(content, {}, 2);
  if (rows.size() == 1 && !is_word_and_clue(rows.front()) && !Titles{rows}.header()) {
    return sift_single_row(std::string{rows.front().line}, source, lengths);
  }
  return sift_table(content, source, lengths);
}

/// Lists are often JSON but for a slip, such as a comma after the last word.
Words sift_broken_json(std::string_view content, std::string_view source, WordLengths lengths) {
  const std::string_view whole = text::trim(content);
  if (whole.starts_with('[') && whole.ends_with(']') &&
      text::trim(whole.substr(1)).starts_with('"')) {
    return sift_cells(whole.substr(1, whole.size() - 2), ',', " from a JSON array", source,
                      lengths);
  }
  return sift_text(content, source, lengths);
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
  const std::string content = unformatted(decode_text(std::move(bytes), source));
  if (!begins_like_json(content)) {
    return sift_text(content, source, lengths);
  }
  try {
    return sift_json(content, source, lengths);
  } catch (const InvalidJson& invalid) {
    try {
      return sift_broken_json(content, source, lengths);
    } catch (const Error&) {
      throw Error{invalid.what()};
    }
  }
}

Words sift_words(const hangman::WordList& entries, std::string_view source, WordLengths lengths) {
  WordSieve sieve{lengths, WordSieve::Unit::entry};
  std::size_t number = 0;
  for (const hangman::Word& entry : entries) {
    sieve.add(unformatted(entry.spelling), unformatted(entry.clue), ++number);
  }
  return sieve.finish(source);
}

}  // namespace config
