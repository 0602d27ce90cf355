#pragma once

#include <fmt/format.h>

#include <tuple>

#include "tests/lobby/hangman/fixture.hpp"

namespace test {

inline std::string staying(std::string_view name) {
  return fmt::format("2 room=tiger name={} stay=1", name);
}

inline std::string keyed(std::string_view name, std::string_view key) {
  return fmt::format("2 room=tiger{}{} stay=1 key={}", name.empty() ? "" : " name=", name, key);
}

inline const std::string adas_start = keyed("Ada", "secret-a");
inline const std::string bobs_start = keyed("Bob", "secret-b");

inline Lines names_in(const hangman::RoomState& room) {
  Lines names;
  for (const hangman::Member& member : room.members) {
    names.push_back(member.name + (member.role == hangman::Role::away ? " (away)" : ""));
  }
  return names;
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

/// Ada and Bob with keys. She solved the first word, he has found the o of the second, and it is
/// her turn.
struct KeyedFriends : HangmanLobby {
  explicit KeyedFriends(const lobby::Limits& limits = {})
      : HangmanLobby{rules_with("dog"), limits} {
    std::tie(ada, bob) = pair(adas_start, bobs_start);
    say(ada, "solve dog");
    say(ada, "ready");
    say(bob, "ready");
    say(bob, "o");
    heard(ada);
    heard(bob);
  }

  void drop_both() {
    disconnect(ada);
    drop_for_long(bob);
  }

  Id ada = 0;
  Id bob = 0;
};

}  // namespace test
