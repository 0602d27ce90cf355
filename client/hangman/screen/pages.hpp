#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "client/hangman/screen/layout.hpp"
#include "client/terminal/canvas.hpp"

namespace hangman {

/// Where PageUp and PageDown have got to. Pages below zero are the log's older ones, and those
/// above it are the later ones of a sheet. Drawing finds out how far they go.
struct Paging {
  int page = 0;
  int first = 0;
  int last = 0;
};

/// Text that is read from the top, such as a summary or the help. A row has up to two columns.
class Sheet {
 public:
  explicit Sheet(int width) : width_{width} {}

  /// A line that is too long takes more rows, which begin `indent` columns in.
  void add(const StyledLine& line, int indent = 0);

  /// In two columns, if they fit.
  void add_list(const std::vector<StyledLine>& lines);
  int height() const { return static_cast<int>(rows_.size()); }

  /// Draws as much as fits above row `end`, and returns the row after it.
  int draw(client::Canvas& canvas, client::Position at, int end, Paging& paging) const;

 private:
  struct Row {
    StyledLine left;
    StyledLine right{};
    int right_column = 0;
  };

  int width_;
  std::vector<Row> rows_;
};

/// The log as rows of at most `width`.
std::vector<StyledLine> wrap_log(const std::deque<StyledLine>& log, int width);

/// Draws the newest `rows` that fit above row `end`, or an older page of them, under a rule that
/// says what else there is. The rule is left out if it has nothing to say, unless it `is_ruled`.
void draw_log(client::Canvas& canvas, client::Position at, int end,
              const std::vector<StyledLine>& rows, bool is_ruled, Paging& paging);

}  // namespace hangman
