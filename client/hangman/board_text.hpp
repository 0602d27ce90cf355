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

}  // namespace hangman
