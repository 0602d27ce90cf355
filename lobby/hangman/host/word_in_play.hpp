#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lobby/hangman/host/match.hpp"
#include "lobby/hangman/host/rules.hpp"
#include "lobby/hangman/host/set_word.hpp"
#include "lobby/room.hpp"
#include "lobby/time.hpp"

namespace hangman {

/// A room's present word, or its last, with the settings that it began with.
struct WordInPlay {
  Match match;
  std::shared_ptr<const Rules> rules;
  std::string_view list;                // this and the next two point into `rules`
  const NamedList* source = nullptr;    // which differs from `list` in a mix
  const Word* entry = nullptr;          // null for a word that a player set, or a plain client's
  std::unique_ptr<SetWord> set_word{};  // null for a word from a list
  lobby::Duration turn_timeout{};

  /// Whose turn it was when the room was left empty, and how much of that turn they had had.
  const lobby::Seat* stopped_turn = nullptr;
  lobby::Duration turn_time_used{};

  std::vector<std::pair<lobby::Identity, std::string>> wrong_solutions{};  // and who tried each
};

}  // namespace hangman
