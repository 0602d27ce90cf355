#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "lobby/hangman/room_state.hpp"
#include "lobby/time.hpp"

namespace hangman {

/// When the others may skip a turn. Typing a solution puts that off, but only so far in one turn.
class SkipClock {
 public:
  explicit SkipClock(lobby::TimePoint turn_began = {})
      : earliest_{turn_began + time_before_a_skip}, due_{earliest_} {}

  lobby::TimePoint due() const { return due_; }
  lobby::TimePoint turn_began() const { return earliest_ - time_before_a_skip; }
  bool is_held() const { return is_held_; }

  void set_held(bool is_held, lobby::TimePoint now) {
    is_held_ = is_held;
    if (is_held) {
      if (!std::exchange(has_been_held_, true)) {
        latest_ = std::max(due_, now) + longest_hold;
      }
      due_ = latest_;
    } else {
      due_ = std::clamp(now + warning_before_a_skip, earliest_, due_);
    }
  }

 private:
  static constexpr std::chrono::seconds longest_hold{60};

  lobby::TimePoint earliest_;
  lobby::TimePoint due_;
  lobby::TimePoint latest_;
  bool is_held_ = false;
  bool has_been_held_ = false;
};

}  // namespace hangman
