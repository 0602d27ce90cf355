#pragma once

#include <string_view>

#include "lobby/hangman/host/match.hpp"
#include "lobby/pinned.hpp"
#include "lobby/room.hpp"

namespace hangman {

/// Turns what happens in a room into packets for one client, the listener. Each kind of client has
/// its own kind of narrator, in narrators.cpp.
class Narrator : lobby::Pinned {
 public:
  virtual ~Narrator() = default;

  /// The listener has sat down in a room. This comes before all other news of that room.
  virtual void seated() {}
  virtual void waiting() = 0;

  /// A word has begun, or the listener has come in the middle of one.
  virtual void word_began() = 0;
  virtual void guessed(const lobby::Seat& by, const event::Guessed& guess) = 0;
  virtual void guess_rejected() = 0;
  virtual void turn_passed() = 0;
  virtual void word_ended() = 0;

  virtual void left(const lobby::Seat& seat) = 0;

  /// A notice that only extended clients are sent.
  virtual void remark(std::string_view /*sentence*/) {}

  /// Sends the room's state, unless the listener has it already.
  virtual void catch_up() {}

  /// The last words before a close. `why` is empty if the word's end is the reason.
  virtual void farewell(std::string_view why) = 0;

  /// The last words before a close, for a request that cannot be granted.
  virtual void refusal(std::string_view why) = 0;
};

}  // namespace hangman
