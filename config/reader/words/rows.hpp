#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace config {

/// A file's layout is judged by this many of its rows.
inline constexpr std::size_t rows_surveyed = 10'000;

struct Row {
  std::vector<std::string> cells;  // trimmed, and without their quotes
  std::string_view line;           // the first of its lines
  std::string_view below;          // the rest of the file
  std::size_t first_line = 0;      // counted from 1
  std::size_t last_line = 0;       // a later one if a quoted cell holds a line break
  char separator = ',';
  bool is_split = false;    // it has a separator, if only beside an empty cell
  bool is_typed = false;    // "word - clue" or "word: clue", and not a spreadsheet's row
  bool is_comment = false;  // but one with separators, which could have been meant as a row
  bool follows_blank = false;
};

using Rows = std::span<const Row>;

struct Splitting {
  std::optional<char> separator{};  // the file's; a row without it is split at its own first
  bool allows_typed = true;
  std::size_t comments_from = 0;  // the first column in which "# " begins a comment
  bool is_mostly_typed = false;   // so the comma of "Big, grey: elephant" splits nothing
};

/// Removes the next row that holds something from `rest`, and puts it in place of `row`,
/// which was the one before. False at the end.
bool take_row(std::string_view& rest, Row& row, Splitting splitting);

/// Up to `count` rows, without the comments.
std::vector<Row> first_rows(std::string_view content, Splitting splitting,
                            std::size_t count = rows_surveyed);

enum class Quotes { strict, lenient, are_text };

/// False if the quotes are to be strict, and are not as CSV has them.
bool for_each_cell(std::string_view row, char separator, Quotes quotes,
                   std::function<void(std::string_view)> take);

/// Whether `rest` of a line is a comment, and not a spreadsheet's error such as "#REF!".
bool is_comment(std::string_view rest);

std::size_t word_count(std::string_view cell);
bool is_capitalised(std::string_view cell);

/// Whether a cell holds more than a number or a date.
bool is_text(std::string_view cell);

/// "1. otter", "2) otter" or "- otter" as "otter".
std::string_view without_numbering(std::string_view cell);

/// The column of the row's first text, or else of its first number.
std::size_t first_text(const Row& row);

bool is_lone(const Row& row);  // it has one cell that is not empty
bool is_wide(const Row& row);  // it has several cells of text

inline bool is_single_word(const Row& row) {
  return is_lone(row) && word_count(without_numbering(row.cells[first_text(row)])) == 1;
}

inline bool is_in_columns(const Row& row) { return is_wide(row) || first_text(row) > 0; }

/// Whether at least half of the rows have a trait.
bool mostly(Rows rows, bool (*has_trait)(const Row&));

}  // namespace config
