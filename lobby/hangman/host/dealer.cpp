#include "lobby/hangman/host/dealer.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace hangman {
namespace {

bool is_in_a_list(const Rules& rules, const std::string& spelling) {
  return std::ranges::any_of(rules.lists, [&spelling](const NamedList& list) {
    return std::ranges::find(list.words, spelling, &Word::spelling) != list.words.end();
  });
}

}  // namespace

Selection Dealer::selection(const Rules& rules, bool is_lasting) const {
  return is_lasting ? select_words(rules, chosen_list, prefers_mix)
                    : Selection{list_or_default(rules, chosen_list)};
}

WordInPlay Dealer::deal(const LatestRules& rules, const std::string& last, lobby::Random& random) {
  const Selection from = selection(*rules, true);
  if (set_words.empty()) {
    const Deck::Card card = deck.deal(from, last, random);
    return {Match{card.word, rules->max_misses}, rules, from.name, &card.list};
  }
  WordInPlay word{Match{set_words.front().word, rules->max_misses}, rules, from.name,
                  from.lists.front()};
  word.set_word = std::make_unique<SetWord>(std::move(set_words.front()));
  set_words.erase(set_words.begin());
  return word;
}

WordInPlay Dealer::deal_plain(const LatestRules& rules, lobby::Random& random) const {
  const NamedList& list = list_or_default(*rules, chosen_list);
  const Word& word = list.words.at(list.a_to_z.at(random.below(list.a_to_z.size())));
  return {Match{{word.spelling}, rules->max_misses}, rules, list.name, &list};
}

void Dealer::discard(const WordInPlay& word) {
  // Players can set new words without end, so the deck is told only of those that it could deal.
  if (!word.set_word || is_in_a_list(*word.rules, word.match.spelling())) {
    deck.discard(word.match.spelling());
  }
}

}  // namespace hangman
