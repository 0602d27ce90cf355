#pragma once

#include <csv.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/pinned.hpp"

namespace config {

inline constexpr std::string_view cell_separators = ",;\t|";

/// Trimmed, and without their quotes.
using Cells = std::vector<std::string>;

/// The one of cell_separators that `line` has first, outside its opening quotes; or else a comma.
char first_separator(std::string_view line);

/// Steps through the rows of a word file that hold something, leaving out comments.
class Rows : lobby::Pinned {
 public:
  /// A row keeps no more cells than this, and past half as many, no empty ones.
  static constexpr std::size_t max_cells = 256;

  explicit Rows(std::string_view content);
  ~Rows() { csv_free(&parser_); }

  /// For the rows to come. Until then, each is split at its own first_separator.
  void split_at(char separator) { separator_ = separator; }

  /// From now on each cell goes to `take` and is not kept, so a row can be of any length.
  void stream_cells(std::function<void(std::string_view)> take) { take_ = std::move(take); }

  /// False at the end.
  bool next();

  const Cells& cells() const { return cells_; }

  /// The row as the file has it, up to its first line end, and that line's number.
  std::string_view line() const { return line_; }
  std::size_t line_number() const { return line_number_; }

 private:
  static void on_cell(void* bytes, std::size_t size, void* rows);

  std::string_view take_line();
  void parse_row();
  void feed(std::string_view line);

  std::string_view rest_;
  std::optional<char> separator_;
  std::function<void(std::string_view)> take_;
  csv_parser parser_{};
  Cells cells_;
  bool row_ended_ = false;
  bool quote_is_stray_ = false;
  std::string_view line_;
  std::size_t line_number_ = 0;
  std::size_t lines_taken_ = 0;
};

}  // namespace config
