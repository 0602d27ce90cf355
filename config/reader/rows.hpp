#pragma once

#include <csv.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/pinned.hpp"

namespace config {

inline constexpr std::string_view cell_separators = ",;\t";

/// Trimmed, and without their quotes.
using Cells = std::vector<std::string>;

/// Steps through the rows of a word file that hold something, leaving out comments.
class Rows : lobby::Pinned {
 public:
  /// With no `separator`, each row is split at whichever of cell_separators it has first.
  explicit Rows(std::string_view content, std::optional<char> separator = std::nullopt);
  ~Rows() { csv_free(&parser_); }

  /// False at the end.
  bool next();

  const Cells& cells() const { return cells_; }

  /// The row as the file has it, up to its first line end, and that line's number.
  std::string_view line() const { return line_; }
  std::size_t line_number() const { return line_number_; }

 private:
  std::string_view take_line();
  void parse_row();
  void feed(std::string_view line);

  std::string_view rest_;
  std::optional<char> separator_;
  csv_parser parser_{};
  Cells cells_;
  bool row_ended_ = false;
  std::string_view line_;
  std::size_t line_number_ = 0;
  std::size_t lines_taken_ = 0;
};

}  // namespace config
