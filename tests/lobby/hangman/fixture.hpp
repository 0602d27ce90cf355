#pragma once

#include <memory>

#include "lobby/hangman/host/game.hpp"
#include "tests/support/hangman_bytes.hpp"
#include "tests/support/lobby_fixture.hpp"

namespace test {

/// Rules whose default list holds only `word`, and whose list "animals" holds only "cat".
inline hangman::Rules rules_with(std::string_view word) {
  hangman::Rules rules;
  rules.lists = {{"default", {}}, {"animals", {}}};
  rules.lists[0].words.push_back({std::string{word}});
  rules.lists[1].words.push_back({"cat"});
  return rules;
}

class HangmanLobby : public TestLobby {
 public:
  explicit HangmanLobby(const hangman::Rules& rules = rules_with("dog"),
                        const lobby::Limits& limits = {}, std::uint64_t seed = 1)
      : TestLobby{limits, seed}, game{lobby, rules} {}

  /// Connects and sends `start` as the first message.
  Id join(std::string_view start, unsigned char address = 1) {
    const Id id = connect(game, address);
    say(id, start);
    return id;
  }

  /// Two players in a game that has just begun, with what they heard so far thrown away.
  std::pair<Id, Id> pair(std::string_view first_start = "2", std::string_view second_start = "2") {
    const Id first = join(first_start);
    const Id second = join(second_start);
    heard(first);
    heard(second);
    return {first, second};
  }

  void say(Id id, std::string_view text) { receive(id, message(text)); }

  /// What `id` was sent since the last call, as a transcript.
  Lines heard(Id id) {
    Lines packets = take_sent(id);
    for (std::string& packet : packets) {
      packet = readable(packet);
    }
    return packets;
  }

  hangman::Game game;
};

}  // namespace test
