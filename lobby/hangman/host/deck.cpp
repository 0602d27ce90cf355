#include "lobby/hangman/host/deck.hpp"

#include <algorithm>

namespace hangman {

const Word& Deck::deal(const WordList& list, const std::string& last, lobby::Random& random) {
  const auto was_played = [this](const Word& word) { return played_.contains(word.spelling); };
  if (std::ranges::all_of(list, was_played)) {
    for (const Word& word : list) {
      played_.erase(word.spelling);
    }
  }
  for (;;) {
    const Word& word = list[random.below(list.size())];
    if (!was_played(word) && (word.spelling != last || list.size() == 1)) {
      return word;
    }
  }
}

}  // namespace hangman
