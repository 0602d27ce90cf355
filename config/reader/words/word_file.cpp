#include "config/reader/words/word_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <ranges>

#include "config/reader/words/rows.hpp"
#include "config/reader/words/word_layout.hpp"
#include "config/reader/words/word_sieve.hpp"
#include "config/system/error.hpp"
#include "config/system/text_file.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

using Cause = WordSieve::Cause;

/// Text that was copied from a terminal or a web page has colour codes and no-break spaces.
std::string unformatted(std::string copied) {
  std::size_t kept = 0;
  for (std::string_view rest = copied; !rest.empty();) {
    if (rest.starts_with("\x1B[")) {
      rest.remove_prefix(std::min(rest.find_first_not_of("0123456789;:?", 2), rest.size()));
      rest.remove_prefix(!rest.empty() && text::is_letter(rest.front()) ? 1 : 0);
    } else if (rest.starts_with("\u00A0")) {
      rest.remove_prefix(2);
      copied[kept++] = ' ';
    } else {
      copied[kept++] = rest.front();
      rest.remove_prefix(1);
    }
  }
  copied.resize(kept);
  return copied;
}

/// Every cell of `cells`, on however many lines, is a word.
Words sift_cells(std::string_view cells, char separator, std::string_view reading,
                 std::string_view source, WordLengths lengths) {
  WordSieve sieve{lengths, "entry"};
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
  row.resize(std::min({row.size(), row.find(" #"), row.find(",#")}));
  // Spaces separate words only where nothing else does: "ice cream, tea" has two entries.
  return sift_cells(row, text::contains(row, ",") ? ',' : ' ',
                    fmt::format(" from its only line (\"{}\")", text::shortened(row, 40)), source,
                    lengths);
}

/// The file's one row, if it has only one, and that is not a word and its clue.
std::optional<std::string_view> only_row(std::string_view content) {
  Row row;
  if (!take_row(content, row, {})) {
    return std::nullopt;
  }
  const std::string_view line = row.line;
  const std::string& last = row.cells.back();
  const bool has_clue = row.cells.size() == 2 && std::ranges::count(last, ' ') >= 2 &&
                        last.find_first_of("#,;\t|") == std::string::npos &&
                        !text::contains(last, " - ");
  return has_clue || take_row(content, row, {}) ? std::nullopt : std::optional{line};
}

void sift_row(const Row& row, const Layout& layout, WordSieve& sieve) {
  const std::vector<std::string>& cells = row.cells;
  const std::size_t first = first_text(row);
  const bool is_only_a_clue =
      first == layout.clue_column && text::contains(cells[first], " ") && cells.size() == first + 1;
  const std::size_t word =
      layout.word_is_first_text && !is_only_a_clue ? first : layout.word_column;
  if (word >= cells.size() || cells[word].empty()) {
    sieve.note(Cause::no_word, row.line, row.first_line);
  } else if (!layout.ambiguity_remedy.empty() &&
             std::ranges::any_of(cells | std::views::drop(word + 1), is_text)) {
    sieve.note(Cause::ambiguous_row, row.line, row.first_line);
  } else {
    const std::size_t start =
        layout.clue_column ? *layout.clue_column + word - layout.word_column : cells.size();
    std::string clue;
    for (std::size_t at = start; at < cells.size() && (at == start || layout.clue_is_last); ++at) {
      clue.append(clue.empty() || cells[at].empty() ? "" : ", ").append(cells[at]);
    }
    const std::string_view entry = std::string_view{cells[word]}.substr(0, cells[word].find(" #"));
    sieve.add(without_numbering(text::trim(entry)), clue, row.first_line);
  }
}

/// What follows "24 words" in Words::reading.
std::string describe(const Layout& layout) {
  std::string reading;
  if (layout.has_columns && layout.ambiguity_remedy.empty()) {
    reading = fmt::format(" from column {}", layout.word_column + 1);
    reading +=
        layout.clue_column ? fmt::format(", clues from column {}", *layout.clue_column + 1) : "";
    for (const std::size_t column : layout.unused_columns) {
      reading += fmt::format("; column {} is unused", column);
    }
  }
  for (const auto& [line, role] : layout.dropped_lines) {
    reading += fmt::format("; line {} is {}", line, role);
  }
  const bool is_guess =
      !layout.dropped_lines.empty() && !layout.has_named_header && layout.ambiguity_remedy.empty();
  return reading + (is_guess ? "; if not, begin the file with the line \"word\"" : "");
}

Words sift_rows(std::string_view content, std::string_view source, WordLengths lengths) {
  const Layout layout = survey(content, lengths);
  WordSieve sieve{lengths, "line", layout.ambiguity_remedy};
  std::string reading = describe(layout);
  std::size_t joined = 0;
  for (Row row; take_row(content, row, layout.splitting);) {
    if (row.last_line > row.first_line && ++joined <= 4) {
      reading += joined == 4 ? ", and so on"
                             : fmt::format("; quotes make lines {} to {} one row", row.first_line,
                                           row.last_line);
    }
    if (!layout.dropped_lines.contains(row.first_line)) {
      sift_row(row, layout, sieve);
    }
  }
  return sieve.finish(source, reading);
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
  // A JSON array of words is their cells between brackets. "[animals]" on a line is not one.
  const std::string_view whole = text::trim(content);
  if (whole.starts_with('[') && whole.ends_with(']') &&
      text::trim(whole.substr(1)).starts_with('"')) {
    return sift_cells(whole.substr(1, whole.size() - 2), ',', " from a JSON array", source,
                      lengths);
  }
  if (const auto row = only_row(content)) {
    return sift_single_row(std::string{*row}, source, lengths);
  }
  return sift_rows(content, source, lengths);
}

Words sift_words(const hangman::WordList& entries, std::string_view source, WordLengths lengths) {
  WordSieve sieve{lengths, "entry"};
  std::size_t number = 0;
  for (const hangman::Word& entry : entries) {
    sieve.add(unformatted(entry.spelling), unformatted(entry.clue), ++number);
  }
  return sieve.finish(source);
}

}  // namespace config
