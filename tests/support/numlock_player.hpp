#pragma once

#include <system_error>

#include "client/numlock/dialogue.hpp"
#include "lobby/numlock/search.hpp"
#include "tests/support/peer.hpp"

namespace test {

inline const std::string with_numlock =
    R"({"numlock": {"port": 0, "scores_file": "hiscores.dat"}})";

/// The client's model on a real socket, for tests that must stop at a chosen moment of a game.
class NumLockPlayer {
 public:
  NumLockPlayer(std::uint16_t port, const std::string& name)
      : dialogue{name, std::nullopt}, peer{port} {
    await_turn();
  }

  void start(numlock::Level level = numlock::Level::easy) {
    dialogue.new_game({level});
    await_turn();
  }

  /// Sends a good move, and does not wait for the reply.
  void send_move() {
    dialogue.pick(numlock::search(*game().position, 300).move.x);
    peer.send(dialogue.take_output());
  }

  void finish_game() {
    while (dialogue.wants_move()) {
      send_move();
      await_turn();
    }
  }

  /// Reads until it is the player's turn to speak, or the dialogue is over.
  void await_turn() {
    while (!dialogue.wants_move() && !dialogue.wants_new_game() && !dialogue.ended()) {
      peer.send(dialogue.take_output());
      std::string bytes;
      try {
        bytes = peer.read_once();
      } catch (const std::system_error&) {
        bytes.clear();  // a reset ends it as a close does
      }
      if (bytes.empty()) {
        dialogue.server_closed();
      }
      dialogue.receive(bytes);
    }
  }

  const numlock::GameView& game() const { return dialogue.game().value(); }

  numlock::Dialogue dialogue;
  Peer peer;
};

}  // namespace test
