#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lobby/hangman/host/deck.hpp"
#include "lobby/hangman/host/rules.hpp"
#include "lobby/hangman/host/set_word.hpp"
#include "lobby/hangman/host/word_in_play.hpp"
#include "lobby/hangman/round.hpp"
#include "lobby/random.hpp"

namespace hangman {

/// Where a room's words come from: its players, or else a list or the mix.
struct Dealer {
  std::string chosen_list{};  // empty if nobody has chosen one
  std::optional<Level> chosen_level{};
  Deck deck{};

  /// The next first. There are two only if two from the queue each brought one.
  std::vector<SetWord> set_words{};

  /// What the next word is drawn from. Only a lasting room can have the mix.
  Selection selection(const Rules& rules, bool is_lasting) const;

  /// The next word of a lasting room, in which `last` was played just before.
  WordInPlay deal(const LatestRules& rules, const Round& round, const std::string& last,
                  lobby::Random& random);

  /// The one word of a room with a plain client: only the letters a to z, and no clue.
  WordInPlay deal_plain(const LatestRules& rules, lobby::Random& random) const;

  /// For a word that has ended, so that it does not come again.
  void discard(const WordInPlay& word);
};

}  // namespace hangman
