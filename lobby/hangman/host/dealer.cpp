#include "lobby/hangman/host/dealer.hpp"

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

namespace hangman {
namespace {

bool is_in_a_list(const Rules& rules, const std::string& spelling) {
  return std::ranges::any_of(rules.lists, [&spelling](const NamedList& list) {
    return std::ranges::find(list.words, spelling, &Word::spelling) != list.words.end();
  });
}

/// A round that is as long as its list should have each word once, wherever the deck runs out.
std::set<std::string> words_of_a_short(const Round& round) {
  std::set<std::string> spellings;
  for (const PlayedWord& word : round.words) {
    if (round.length < words_in_a_round) {
      spellings.insert(word.spelling);
    }
  }
  return spellings;
}

/// The memory is the deck. It is asked each time, since another copy of the game may be dealing
/// too.
Deck::Card deal_from(Memory& memory, const Selection& from, lobby::Random& random,
                     const std::set<std::string>& kept_out) {
  std::vector<std::string> dealt = memory.words_dealt();
  Deck deck;
  for (const std::string& spelling : dealt) {
    deck.discard(spelling);
  }
  const Deck::Card card = deck.deal(from, dealt.empty() ? "" : dealt.back(), random, kept_out);
  std::erase_if(dealt,
                [&deck](const std::string& spelling) { return deck.has_discarded(spelling); });
  memory.note_dealt(card.word.spelling, dealt);
  return card;
}

}  // namespace

Selection Dealer::selection(const Rules& rules, bool is_lasting) const {
  return is_lasting ? select_words(rules, chosen_list)
                    : Selection{list_or_default(rules, chosen_list)};
}

WordInPlay Dealer::deal(const LatestRules& rules, const Round& round, const std::string& last,
                        lobby::Random& random) {
  const Selection from = selection(*rules, true);
  if (set_words.empty()) {
    const std::set<std::string> kept_out = words_of_a_short(round);
    const Deck::Card card = rules->memory ? deal_from(*rules->memory, from, random, kept_out)
                                          : deck.deal(from, last, random, kept_out);
    return {Match{card.word, rules->max_misses}, rules, from.name, &card.list, &card.word};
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
