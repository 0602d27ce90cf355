#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "lobby/hangman/word.hpp"
#include "lobby/room.hpp"

namespace hangman {

/// A word that a player has set for the others, and who must therefore never guess it.
struct SetWord {
  Word word;
  std::string setter_name;   // from the setter's start, so empty for the nameless
  std::string setter_label;  // as the others see it

  /// The setter, and then each newcomer who may be the setter again.
  std::vector<lobby::Identity> known_to;

  bool is_known_to(lobby::Identity player) const {
    return std::ranges::count(known_to, player) > 0;
  }
};

}  // namespace hangman
