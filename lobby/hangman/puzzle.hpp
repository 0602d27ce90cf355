#pragma once

#include <memory>
#include <string_view>

#include "lobby/hangman/round.hpp"
#include "lobby/hangman/rules.hpp"
#include "lobby/random.hpp"

namespace hangman {

/// A round, together with the rules that it began under, which also keep its word alive.
struct Puzzle {
  std::shared_ptr<const Rules> rules;
  Round round{};

  /// `list` must be one of the lists in `rules`.
  void draw_word(const NamedList& list, lobby::Random& random) {
    round = Round{list.words[random.below(list.words.size())], rules->max_misses};
  }
};

/// The list called `name` in any case, or the default for no name. Null if there is none.
const NamedList* find_list(const Rules& rules, std::string_view name);

}  // namespace hangman
