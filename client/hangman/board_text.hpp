#pragma once

#include <string>
#include <string_view>

#include "lobby/text/text.hpp"

namespace hangman {

/// "d_g" as "d _ g".
inline std::string spaced(std::string_view letters) {
  std::string result;
  while (!letters.empty()) {
    const char32_t character = text::take_character(letters).value_or(U'?');
    if (!result.empty() && text::category_of(character) != text::Category::mark) {
      result += ' ';
    }
    text::append_character(result, character);
  }
  return result;
}

/// Whether `character` is a letter that no guess finds, as from a Cyrillic keyboard.
inline bool is_non_latin_letter(char32_t character) {
  return text::category_of(character) == text::Category::letter && character > U'z' &&
         text::base_letter(character) > U'z';
}

inline constexpr std::string_view non_latin_advice =
    "The keys are the letters a to z. Switch your keyboard to a Latin layout.";

}  // namespace hangman
