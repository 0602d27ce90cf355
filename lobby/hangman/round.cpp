#include "lobby/hangman/round.hpp"

#include "lobby/text/text.hpp"

namespace hangman {

Verdict Round::guess(std::string_view guess) {
  if (guess.size() != 1 || !text::is_letter(guess.front()) || over()) {
    return Verdict::rejected;
  }
  const char letter = text::lower(guess.front());
  if ((hits_ + misses_).find(letter) != std::string::npos) {
    return Verdict::rejected;
  }
  const bool correct = word_.find(letter) != std::string::npos;
  (correct ? hits_ : misses_) += letter;
  return correct ? Verdict::correct : Verdict::incorrect;
}

std::string Round::board() const {
  std::string pattern;
  for (const char letter : word_) {
    pattern += hits_.find(letter) != std::string::npos ? letter : hidden_letter;
  }
  return encode(Board{pattern, misses_});
}

}  // namespace hangman
