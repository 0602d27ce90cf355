#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "client/terminal/canvas.hpp"
#include "lobby/text/text.hpp"

namespace hangman {

/// The rows of a picture whose characters are each one column wide.
inline std::string text_of(const client::Canvas& canvas) {
  std::vector<std::u32string> rows(
      static_cast<std::size_t>(canvas.rows()),
      std::u32string(static_cast<std::size_t>(canvas.columns()), U' '));
  for (const client::Canvas::Span& span : canvas.spans()) {
    auto column = static_cast<std::size_t>(span.at.column);
    for (std::string_view rest = span.text; !rest.empty(); ++column) {
      rows.at(static_cast<std::size_t>(span.at.row)).at(column) = *text::take_character(rest);
    }
  }
  std::string shown;
  for (const std::u32string& row : rows) {
    for (const char32_t character : row.substr(0, row.find_last_not_of(U' ') + 1)) {
      text::append_character(shown, character);
    }
    shown += '\n';
  }
  return shown;
}

}  // namespace hangman
