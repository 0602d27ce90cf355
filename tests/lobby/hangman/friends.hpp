#pragma once

#include <fmt/format.h>

#include <tuple>

#include "tests/lobby/hangman/fixture.hpp"

namespace test {

inline std::string staying(std::string_view name) {
  return fmt::format("2 room=tiger name={} stay=1", name);
}

/// Ada and Bob in a lasting room, at Ada's first turn.
struct Friends : HangmanLobby {
  explicit Friends(const hangman::Rules& rules = rules_with("dog"),
                   const lobby::Limits& limits = {})
      : HangmanLobby{rules, limits} {
    std::tie(ada, bob) = pair(staying("Ada"), staying("Bob"));
  }

  void finish_the_word() {
    say(ada, "solve dog");
    heard(ada);
    heard(bob);
  }

  hangman::Role role_of(Id id) {
    const hangman::RoomState room = state(id);
    return room.member(room.you)->role;
  }

  Id ada = 0;
  Id bob = 0;
};

}  // namespace test
