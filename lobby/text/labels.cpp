#include "lobby/text/labels.hpp"

#include <algorithm>

#include "lobby/text/text.hpp"

namespace text {
namespace {

bool is_label_byte(char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; }

/// Persian, Indic scripts, Tibetan and Japanese write these inside a name.
bool joins_letters(char32_t character) {
  return character == U'\u200C' || character == U'\u200D' ||
         category_of(character) == Category::punctuation;
}

}  // namespace

bool is_label(std::string_view label) {
  return !label.empty() && label.size() <= max_label_characters &&
         std::all_of(label.begin(), label.end(), is_label_byte);
}

bool is_player_name(std::string_view name) {
  if (name.empty() || !is_plain(name) || first_characters(name, max_label_characters) != name) {
    return false;
  }
  for (bool after_letter = false; !name.empty();) {
    const char32_t character = *take_character(name);
    const Category category = category_of(character);
    const bool is_letter =
        category == Category::letter || (category == Category::mark && after_letter);
    const bool allowed = character < 0x80
                             ? is_label_byte(static_cast<char>(character))
                             : is_letter || category == Category::number ||
                                   (after_letter && !name.empty() && joins_letters(character));
    if (!allowed) {
      return false;
    }
    after_letter = is_letter;
  }
  return true;
}

bool is_same_name(std::string_view one, std::string_view other) {
  return one == other || composed_lower(one) == composed_lower(other);
}

}  // namespace text
