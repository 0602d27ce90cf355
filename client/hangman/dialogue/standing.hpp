#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/room_state.hpp"

namespace hangman {

/// What a connection is waiting for. Those before `their_turn` come before any game.
enum class Stage : std::uint8_t {
  unasked,   // no start has been sent
  asked,     // the server owes an answer to the start
  answered,  // it has said something, or need not, but no game has begun
  queued,
  their_turn,
  turn_announced,  // the next board is ours to guess on
  my_turn,
  servers_turn,  // a board or the ending is to come
  watching,
  undecided  // about playing the next word
};

/// How the game stands for this player, whichever kind of server has said so.
struct Standing {
  /// What a plain server's sentences and boards have told. A RoomState has these facts itself.
  struct Gathered {
    int max_misses = standard_max_misses;
    Outcome outcome = Outcome::undecided;
    std::string revealed_word;
  };

  Stage stage = Stage::unasked;
  std::optional<Board> board;
  std::optional<RoomState> room;
  Gathered gathered;

  int max_misses() const { return room ? room->max_misses : gathered.max_misses; }
  Outcome outcome() const { return room ? room->outcome : gathered.outcome; }
  const std::string& revealed_word() const {
    return room ? room->revealed_word : gathered.revealed_word;
  }
  bool game_begun() const { return stage > Stage::queued; }
  bool is_between_words() const { return room && room->phase == RoomState::Phase::resting; }
};

/// Why there is no more use for a connection.
struct Ending {
  std::optional<std::string> failure{};
  std::string servers_reason{};  // which has also come as a message to show
};

}  // namespace hangman
