#pragma once

#include <algorithm>
#include <memory>

#include "lobby/hangman/host/game.hpp"
#include "lobby/hangman/room_state.hpp"
#include "tests/support/hangman_bytes.hpp"
#include "tests/support/lobby_fixture.hpp"

namespace test {

/// Rules whose default list holds only `word`, and whose list "animals" holds only "cat".
inline hangman::Rules rules_with(std::string_view word) {
  hangman::Rules rules;
  rules.lists = {{"default", {{std::string{word}}}}, {"animals", {{"cat"}}}};
  return rules;
}

inline hangman::Rules rules_listing(const hangman::WordList& words) {
  hangman::Rules rules = rules_with("");
  rules.lists.front() = {"default", words};
  return rules;
}

class HangmanLobby : public TestLobby {
 public:
  explicit HangmanLobby(const hangman::Rules& rules = rules_with("dog"),
                        const lobby::Limits& limits = {}, std::uint64_t seed = 1)
      : TestLobby{limits, seed}, game{lobby, std::make_shared<hangman::Rules>(rules)} {}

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

  /// Disconnects, and lets the time of a short drop pass.
  void drop_for_long(Id id) {
    disconnect(id);
    pass(lobby::short_drop);
  }

  /// What `id` was sent since the last call, as a transcript, without the room's state.
  Lines heard(Id id) {
    Lines shown;
    for (const std::string& packet : take_sent(id)) {
      const std::string text = readable(packet);
      if (const auto state = readers_[id].take(text)) {
        states_[id] = *state;
      } else if (!text.starts_with('@') || text == "@ping") {
        shown.push_back(text);
      }
    }
    return shown;
  }

  /// The same with the state and every cue, which `state` then knows nothing of.
  Lines heard_in_full(Id id) {
    Lines texts = take_sent(id);
    std::ranges::transform(texts, texts.begin(), readable);
    return texts;
  }

  /// The room as `id` was last told that it is. What else they heard is thrown away.
  hangman::RoomState state(Id id) {
    heard(id);
    return states_.at(id);
  }

  hangman::Game game;

 private:
  std::map<Id, hangman::RoomStateReader> readers_;
  std::map<Id, hangman::RoomState> states_;
};

}  // namespace test
