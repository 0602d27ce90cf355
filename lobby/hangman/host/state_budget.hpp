#pragma once

#include <chrono>
#include <cstddef>

#include "lobby/time.hpp"

namespace hangman {

/// How often a room may send its state to everyone. The state lists every seat, so if many members
/// act at once, sending it after each of them would overflow everyone's outbox.
class StateBudget {
 public:
  /// Counts one more state of that many seats, if it is allowed now.
  bool spend(std::size_t seats, lobby::TimePoint now) {
    if (now >= renewal_) {
      renewal_ = now + period;
      seats_sent_ = 0;
    }
    if (seats_sent_ >= seats_in_a_period) {
      return false;
    }
    seats_sent_ += seats;
    return true;
  }

  lobby::TimePoint renewal() const { return renewal_; }

 private:
  static constexpr std::chrono::milliseconds period{100};
  static constexpr std::size_t seats_in_a_period = 128;

  lobby::TimePoint renewal_;
  std::size_t seats_sent_ = 0;
};

}  // namespace hangman
