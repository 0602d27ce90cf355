#include "client/hangman/screen/gallows.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "lobby/hangman/packets.hpp"

namespace hangman {
namespace {

constexpr std::size_t picture_rows = 9;

// clang-format off
constexpr std::array<std::string_view, picture_rows> picture{
    R"(  +-------+  )",
    R"(  | /     |  )",
    R"(  |/      |  )",
    R"(  |       O  )",
    R"(  |      /|\ )",
    R"(  |       |  )",
    R"(  |      / \ )",
    R"(  |          )",
    R"(=============)"};

// The stroke, from a to y, that draws each character of the picture.
constexpr std::array<std::string_view, picture_rows> stroke_order{
    "  lmmnnoopp  ",
    "  k q     r  ",
    "  jq      s  ",
    "  i       t  ",
    "  h      vuw ",
    "  g       u  ",
    "  f      x y ",
    "  e          ",
    "aaabbbcccdddd"};
// clang-format on

constexpr int body_strokes = 6;

}  // namespace

std::vector<std::string> gallows(int misses, int max_misses) {
  // With more than six misses allowed, the extra ones build the frame; with fewer, a miss draws
  // more than one part of the body.
  const int at_stake = std::max(max_misses, body_strokes);
  const int drawn = most_misses - at_stake + (misses * at_stake + max_misses - 1) / max_misses;
  std::vector<std::string> rows{picture.begin(), picture.end()};
  for (std::size_t row = 0; row < picture_rows; ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (stroke_order.at(row)[column] - 'a' >= drawn) {
        rows[row][column] = ' ';
      }
    }
  }
  return rows;
}

std::vector<std::string> freed_figure() {
  // clang-format off
  return {R"(   *     *   )",
          R"( *    *    * )",
          R"(             )",
          R"(  *  \O/  *  )",
          R"(      |      )",
          R"(      |      )",
          R"(     / \     )",
          R"(             )",
          R"(=============)"};
  // clang-format on
}

}  // namespace hangman
