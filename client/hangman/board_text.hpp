#pragma once

#include <string>
#include <string_view>

namespace hangman {

/// "d_g" as "d _ g".
inline std::string spaced(std::string_view letters) {
  std::string result;
  for (const char letter : letters) {
    if (!result.empty()) {
      result += ' ';
    }
    result += letter;
  }
  return result;
}

}  // namespace hangman
