#include "lobby/labels.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "lobby/text.hpp"

namespace lobby {
namespace {

bool is_label_byte(char c) {
  return text::is_letter(c) || text::is_digit(c) || c == '-' || c == '_';
}

// The Unicode blocks that hold scripts. Whole blocks are close enough without Unicode's tables:
// what matters is that spaces, punctuation, symbols and emoji stay out.
bool is_in_a_script(char32_t c) {
  constexpr std::array<std::pair<char32_t, char32_t>, 11> blocks{{{0xC0, 0xD6},
                                                                  {0xD8, 0xF6},
                                                                  {0xF8, 0x167F},
                                                                  {0x1681, 0x1FFF},
                                                                  {0x2C00, 0x2DFF},
                                                                  {0x3005, 0x3007},
                                                                  {0x3041, 0x312F},
                                                                  {0x3400, 0xD7FF},
                                                                  {0xF900, 0xFDFF},
                                                                  {0xFF66, 0xFF9F},
                                                                  {0x20000, 0x323AF}}};
  return std::any_of(blocks.begin(), blocks.end(),
                     [c](const auto& block) { return c >= block.first && c <= block.second; });
}

}  // namespace

bool is_label(std::string_view label) {
  return !label.empty() && label.size() <= max_label_characters &&
         std::all_of(label.begin(), label.end(), is_label_byte);
}

bool is_player_name(std::string_view name) {
  if (name.empty() || !text::is_plain(name) ||
      text::first_characters(name, max_label_characters) != name) {
    return false;
  }
  while (!name.empty()) {
    const char32_t c = *text::take_character(name);
    if (c < 0x80 ? !is_label_byte(static_cast<char>(c)) : !is_in_a_script(c)) {
      return false;
    }
  }
  return true;
}

}  // namespace lobby
