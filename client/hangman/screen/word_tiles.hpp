#pragma once

#include <string_view>

#include "client/terminal/canvas.hpp"

namespace hangman {

struct ShownWord {
  std::string_view pattern;
  std::string_view before_last_find{};  // the pattern as it was then
  std::string_view revealed{};          // the whole of a word that was not found
  bool is_found = false;
};

/// Draws a tile for each letter, centred, at the largest size that fits in `height` from `row` with
/// breaks only at spaces. Returns the row after that space, or after the word if it needed more.
int draw_word(client::Canvas& canvas, int row, int height, const ShownWord& word);

}  // namespace hangman
