#include "lobby/hangman/host/deck.hpp"

#include <algorithm>

namespace hangman {
namespace {

bool all_words(const Selection& selection, const auto& condition) {
  return std::ranges::all_of(selection.lists, [&condition](const NamedList* list) {
    return std::ranges::all_of(list->words, condition);
  });
}

Deck::Card card_at(const Selection& selection, std::size_t place) {
  auto list = selection.lists.begin();
  for (; place >= (*list)->words.size(); ++list) {
    place -= (*list)->words.size();
  }
  return {(*list)->words[place], **list};
}

}  // namespace

Deck::Card Deck::deal(const Selection& selection, const std::string& last, lobby::Random& random,
                      const std::set<std::string>& kept_out) {
  const auto is_last = [&last](const Word& word) { return word.spelling == last; };
  const auto is_used = [&](const Word& word) {
    return is_last(word) || played_.contains(word.spelling);
  };
  if (all_words(selection, is_used)) {
    const bool has_others = !all_words(selection, [&](const Word& word) {
      return is_last(word) || kept_out.contains(word.spelling);
    });
    for (const NamedList* list : selection.lists) {
      for (const Word& word : list->words) {
        if (!has_others || !kept_out.contains(word.spelling)) {
          played_.erase(word.spelling);
        }
      }
    }
  }
  const bool has_no_other = all_words(selection, is_last);
  for (;;) {
    const Card card = card_at(selection, random.below(selection.size()));
    if (!is_used(card.word) || has_no_other) {
      return card;
    }
  }
}

}  // namespace hangman
