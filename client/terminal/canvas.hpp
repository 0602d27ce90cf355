#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/terminal/line_editor.hpp"

namespace client {

/// What text means, not how it looks. Without colour, the styles still differ where it matters.
enum class Style : std::uint8_t {
  normal,
  faint,
  strong,
  good,
  bad,
  accent,
  fresh,
  bar,
  good_bar,
  bad_bar,
  marked,
  selected
};

/// A picture made of text, which Screen puts on the terminal.
class Canvas {
 public:
  struct Span {
    Position at;
    std::string text;
    Style style;
  };

  Canvas(int rows, int columns) : rows_{rows}, columns_{columns} {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }

  /// Later ones cover earlier ones.
  const std::vector<Span>& spans() const { return spans_; }

  /// Draws text, made harmless and cut at the edge. Returns the position after it.
  Position put(Position at, std::string_view text, Style style = Style::normal);

  /// These break the text into lines at the edge, and return the row after the last.
  int put_wrapped(Position at, std::string_view text, Style style = Style::normal);
  int put_centred(int row, std::string_view text, Style style = Style::normal);

  /// Draws a prompt and the line that is being typed after it. Returns the cursor's position.
  Position put_input(Position at, std::string_view prompt, const LineEditor& line);

  void fill(int row, Style style);

  /// A bar across the top row, with text at its two ends.
  void title(std::string_view left, std::string_view right);

  /// Lists keys and what they do, as in {"Enter", "play"}, on the bottom row. If not all fit,
  /// the first stays, and as many of the last as do.
  using KeyHelp = std::vector<std::pair<std::string, std::string_view>>;
  void key_help(KeyHelp keys);

 private:
  int rows_;
  int columns_;
  std::vector<Span> spans_;
};

}  // namespace client
