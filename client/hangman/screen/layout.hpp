#pragma once

#include <algorithm>
#include <string>

#include "client/terminal/canvas.hpp"

namespace hangman {

struct StyledLine {
  std::string text;
  client::Style style = client::Style::normal;
};

// The full layout needs this much. In less, the title, the gallows and the alphabet give way.
inline constexpr int full_columns = 76;
inline constexpr int full_rows = 19;

inline bool is_full_size(const client::Canvas& canvas) {
  return canvas.columns() >= full_columns && canvas.rows() >= full_rows;
}

/// Where text begins, so that all that is not as wide as the window shares a centred column.
inline int margin(const client::Canvas& canvas) {
  return std::max((canvas.columns() - full_columns) / 2, 1);
}

}  // namespace hangman
