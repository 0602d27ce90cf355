#include "client/hangman/screen/word_tiles.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "client/hangman/board_text.hpp"
#include "client/terminal/columns.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

using client::Style;

constexpr int font_size = 5;

// clang-format off
constexpr std::array<std::string_view, 10> font{
    " ###  ####   #### ####  ##### #####  #### #   # #####     # #   # #     #   # ",
    "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ",
    "##### ####  #     #   # ####  ####  #  ## #####   #       # ###   #     # # # ",
    "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # ",
    "#   # ####   #### ####  ##### #      ###  #   # #####  ###  #   # ##### #   # ",
    "#   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # ##### ",
    "##  # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  ",
    "# # # #   # ####  #   # ####   ###    #   #   # #   # # # #   #     #     #   ",
    "#  ## #   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #    ",
    "#   #  ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   ##### "};
// clang-format on

struct TileSize {
  int columns;
  int rows;
  int scale;  // of the font, whose dots are a column by half a row; 0 for the terminal's letters
};

constexpr auto tile_sizes = std::to_array<TileSize>({{14, 7, 2}, {9, 5, 1}, {7, 5, 1}, {5, 3, 0}});

struct Tile {
  char32_t character;
  Style style;
};

char32_t take_from(std::string_view& text) {
  return text.empty() ? U' ' : text::take_character(text).value_or(U'?');
}

std::vector<Tile> tiles_of(ShownWord word) {
  std::vector<Tile> tiles;
  while (!word.pattern.empty()) {
    const char32_t now = take_from(word.pattern);
    const bool was_hidden = take_from(word.before_last_find) == hidden_letter;
    const char32_t revealed = take_from(word.revealed);
    if (now == hidden_letter) {
      tiles.push_back(revealed == U' ' ? Tile{now, Style::faint} : Tile{revealed, Style::bad});
    } else if (word.is_found) {
      tiles.push_back({now, Style::good});
    } else {
      tiles.push_back({now, was_hidden && guess_for(now) ? Style::fresh : Style::strong});
    }
  }
  return tiles;
}

std::string_view font_cell(char letter, int row, int column, int scale) {
  const auto has_dot = [=](int half_row) {
    const int font_row = (letter - 'a') / 13 * font_size + half_row / scale;
    const int font_column = (letter - 'a') % 13 * (font_size + 1) + column / scale;
    return half_row / scale < font_size &&
           font.at(static_cast<std::size_t>(font_row)).at(static_cast<std::size_t>(font_column)) ==
               '#';
  };
  if (has_dot(2 * row)) {
    return has_dot(2 * row + 1) ? "█" : "▀";
  }
  return has_dot(2 * row + 1) ? "▄" : " ";
}

/// The frames differ as well as the colours, which NO_COLOR takes away.
void draw_frame(client::Canvas& canvas, client::Position at, TileSize size, Style style) {
  std::string_view strokes = style == Style::bad ? "╭┄╮┆ ┆╰┄╯" : "╭─╮│ │╰─╯";
  strokes = style == Style::fresh || style == Style::good ? "╔═╗║ ║╚═╝" : strokes;
  std::array<char32_t, 9> parts{};
  std::ranges::generate(parts, [&strokes] { return take_from(strokes); });
  const auto third = [](int index, int count) {
    return (index > 0 ? 1U : 0U) + (index == count - 1 ? 1U : 0U);
  };
  for (int row = 0; row < size.rows; ++row) {
    std::string line;
    for (int column = 0; column < size.columns; ++column) {
      text::append_character(line,
                             parts.at(3 * third(row, size.rows) + third(column, size.columns)));
    }
    canvas.put({at.row + row, at.column}, line, style == Style::strong ? Style::accent : style);
  }
}

void draw_tile(client::Canvas& canvas, client::Position at, TileSize size, Tile tile) {
  if (tile.character == hidden_letter ||
      text::category_of(tile.character) == text::Category::letter) {
    draw_frame(canvas, at, size, tile.style);
  }
  if (const auto letter = guess_for(tile.character); letter && size.scale > 0) {
    const int width = font_size * size.scale;
    for (int row = 0; row < size.rows - 2; ++row) {
      for (int column = 0; column < width; ++column) {
        canvas.put({at.row + 1 + row, at.column + (size.columns - width) / 2 + column},
                   font_cell(*letter, row, column, size.scale), tile.style);
      }
    }
  } else {
    std::string face;
    text::append_character(face, tile.character);
    canvas.put({at.row + size.rows / 2, at.column + size.columns / 2}, face, tile.style);
  }
}

}  // namespace

int draw_word(client::Canvas& canvas, int row, int height, const ShownWord& word) {
  const int end = row + height;
  const std::vector<Tile> tiles = tiles_of(word);
  std::string outline;  // one byte for each tile, so that wrapping it says where tiles go
  for (const Tile& tile : tiles) {
    outline += tile.character == U' ' ? ' ' : '#';
  }
  const std::string_view letters = word.revealed.empty() ? word.pattern : word.revealed;
  for (const TileSize size : tile_sizes) {
    const int across = canvas.columns() / size.columns;
    const auto lines = client::wrap(outline, across);
    // The font has no accents, so the word is spelled out under it.
    const int needed = static_cast<int>(lines.size()) * size.rows + (size.scale > 0 ? 1 : 0);
    if (needed > height ||
        text::contains(outline, std::string(static_cast<std::size_t>(across) + 1, '#'))) {
      continue;
    }
    row += (height - needed) / 2;
    for (const std::string_view line : lines) {
      int column = (canvas.columns() - static_cast<int>(line.size()) * size.columns) / 2;
      for (const char& each : line) {
        draw_tile(canvas, {row, column}, size,
                  tiles.at(static_cast<std::size_t>(&each - outline.data())));
        column += size.columns;
      }
      row += size.rows;
    }
    canvas.put_centred(row, size.scale > 0 ? spaced(letters) : "", Style::faint);
    return end;
  }
  for (const std::string_view line : client::wrap(letters, (canvas.columns() - 1) / 2)) {
    row = canvas.put_centred(row, spaced(line), Style::strong);
  }
  return std::max(row, end);
}

}  // namespace hangman
