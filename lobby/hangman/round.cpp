#include "lobby/hangman/round.hpp"

#include "lobby/text.hpp"

namespace hangman {

Round::Round(std::string_view word, int max_misses)
    : word_{word.data()},
      length_{static_cast<std::uint8_t>(word.size())},
      max_misses_{static_cast<std::uint8_t>(max_misses)} {
  for (const char letter : word) {
    unfound_ |= letter_bit(letter);
  }
}

Verdict Round::guess(std::string_view guess) {
  if (guess.size() != 1 || !text::is_letter(guess.front()) || over()) {
    return Verdict::rejected;
  }
  const char letter = text::lower(guess.front());
  const std::uint32_t bit = letter_bit(letter);
  if ((guessed_ & bit) != 0) {
    return Verdict::rejected;
  }
  guessed_ |= bit;
  if ((unfound_ & bit) != 0) {
    unfound_ &= ~bit;
    return Verdict::correct;
  }
  misses_.at(miss_count_++) = letter;
  return Verdict::incorrect;
}

Packet Round::board() const {
  std::array<char, longest_word> pattern{};
  for (std::size_t i = 0; i < length_; ++i) {
    pattern.at(i) = (guessed_ & letter_bit(word_[i])) != 0 ? word_[i] : hidden_letter;
  }
  return Packet::board({pattern.data(), length_}, {misses_.data(), miss_count_});
}

}  // namespace hangman
