#include "client/terminal/canvas.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "client/terminal/columns.hpp"
#include "lobby/text/text.hpp"

namespace client {

Position Canvas::put(Position at, std::string_view text, Style style) {
  const std::string plain = text::make_plain(text);
  if (at.row >= 0 && at.row < rows_ && at.column >= 0 && at.column < columns_) {
    spans_.push_back({at, std::string{first_columns(plain, columns_ - at.column)}, style});
  }
  return {at.row, at.column + width_of(plain)};
}

int Canvas::put_wrapped(Position at, std::string_view text, Style style) {
  for (const std::string_view line : wrap(text, columns_ - at.column - 1)) {
    put({at.row++, at.column}, line, style);
  }
  return at.row;
}

int Canvas::put_centred(int row, std::string_view text, Style style) {
  for (const std::string_view line : wrap(text, columns_ - 2)) {
    put({row++, (columns_ - width_of(line)) / 2}, line, style);
  }
  return row;
}

Position Canvas::put_input(Position at, std::string_view prompt, const LineEditor& line) {
  at = put(at, last_columns(prompt, columns_ * 2 / 3), Style::accent);
  const LineEditor::View view = line.view("", columns_ - at.column - 1);
  const Position cursor = put(at, view.before);
  put(cursor, view.after);
  return cursor;
}

void Canvas::fill(int row, Style style) {
  put({row, 0}, std::string(static_cast<std::size_t>(columns_), ' '), style);
}

void Canvas::title(std::string_view left, std::string_view right) {
  const int start_of_right = columns_ - 1 - width_of(right);
  fill(0, Style::bar);
  put({0, 1}, first_columns(left, start_of_right - 2), Style::bar);
  put({0, start_of_right}, right, Style::bar);
}

void Canvas::key_help(KeyHelp keys) {
  const auto width_of_key = [](const auto& key) {
    return width_of(key.first) + 1 + width_of(key.second);
  };
  int width = std::transform_reduce(keys.begin(), keys.end(), 0, std::plus{}, width_of_key);
  while (keys.size() > 2 && width + 2 * static_cast<int>(keys.size()) > columns_ + 1) {
    width -= width_of_key(keys.at(1));
    keys.erase(keys.begin() + 1);
  }
  const int gaps = std::max(static_cast<int>(keys.size()) - 1, 1);
  const int gap = std::clamp((columns_ - 2 - width) / gaps, 2, 3);
  Position at{rows_ - 1, std::max((columns_ - width - gap * gaps) / 2, 1)};
  fill(at.row, Style::normal);
  for (const auto& [key, action] : keys) {
    at = put(at, key, Style::strong);
    at = put({at.row, at.column + 1}, action);
    at.column += gap;
  }
}

}  // namespace client
