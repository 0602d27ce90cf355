#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "lobby/events.hpp"
#include "lobby/hangman/word.hpp"

namespace hangman {

/// A word that a player has set for the others, and who must therefore never guess it.
struct SetWord {
  Word word;
  std::string setter_name;   // from the setter's start, so empty for the nameless
  std::string setter_label;  // as the others see it

  /// The setter's connection, and then each later one that may be the setter again.
  std::vector<lobby::ConnectionId> known_to;

  bool is_known_to(lobby::ConnectionId id) const { return std::ranges::count(known_to, id) > 0; }
};

}  // namespace hangman
