#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace config {

struct Row {
  std::vector<std::string> cells;  // trimmed, and without their quotes
  std::string_view line;           // the first of its lines
  std::size_t first_line = 0;      // counted from 1
  std::size_t last_line = 0;       // a later one if a quoted cell holds a line break
  char separator = ',';
  bool is_typed = false;  // "word - clue" or "word: clue", and not a spreadsheet's row
};

struct Splitting {
  std::optional<char> separator{};  // a header's; a row without it is split at its own first
  bool allows_typed = true;
};

/// Removes the next row that holds more than a comment from `rest`, and puts it in place of `row`,
/// which was the one before. False at the end.
bool take_row(std::string_view& rest, Row& row, Splitting splitting);

enum class Quotes { strict, lenient, are_text };

/// False if the quotes are to be strict, and are not as CSV has them.
bool for_each_cell(std::string_view row, char separator, Quotes quotes,
                   std::function<void(std::string_view)> take);

/// Whether a cell holds more than a number or a date.
bool is_text(std::string_view cell);

/// "1. otter", "2) otter" or "- otter" as "otter".
std::string_view without_numbering(std::string_view cell);

/// The column of the row's first text, or else of its first number.
std::size_t first_text(const Row& row);

}  // namespace config
