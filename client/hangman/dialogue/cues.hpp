#pragma once

#include <optional>
#include <string_view>

#include "client/hangman/dialogue/standing.hpp"

namespace hangman {

/// Keeps a Standing up to date from the '@' messages of an extended server.
class CueFollower {
 public:
  /// Whether the server has said hello. Until it does, it is taken for a plain one.
  bool is_spoken() const { return reader_.has_value(); }
  void take_hello() { reader_.emplace(); }

  bool has_seat_back() const { return has_seat_back_; }

  /// True if `cue` completes a new state of the room.
  bool take(std::string_view cue, Standing& standing);

  /// None unless `cue` is the server's last.
  static std::optional<Ending> ending_in(std::string_view cue, const Standing& standing);

  // Every message after the start but a ping or a pong is counted, as the server counts them. A
  // move is one that could change what the player may do.
  int count_remark() { return ++sent_; }
  void count_move() { last_move_ = ++sent_; }
  bool has_answered_every_move(const Standing& standing) const {
    return !standing.room || standing.room->heard >= last_move_;
  }

 private:
  std::optional<RoomStateReader> reader_;
  bool has_seat_back_ = false;
  int sent_ = 0;
  int last_move_ = 0;
};

}  // namespace hangman
