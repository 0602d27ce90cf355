#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/net/event_loop.hpp"
#include "lobby/hangman/room_state.hpp"

namespace hangman {

/// Keeps a room's clocks running between one message from the server and the next.
class Clocks {
 public:
  struct Reading {
    std::string event;  // as in "Your turn ends"
    std::chrono::seconds left;

    std::string text() const;
  };

  /// `tick` is called whenever the readings, may_skip or skip_warning change by themselves.
  explicit Clocks(std::function<void()> tick) : tick_{std::move(tick)} {}

  void set(const RoomState& room);

  /// The clocks that are in their last 30 seconds.
  std::vector<Reading> readings() const;

  /// Whether another's turn has lasted long enough for this player to skip it.
  bool may_skip() const { return skip_from_ && Clock::now() >= *skip_from_; }

  /// For a player whose own turn can soon be skipped, or can be now. Otherwise empty.
  std::string skip_warning() const;

 private:
  using Clock = std::chrono::steady_clock;

  void await_tick();

  std::function<void()> tick_;
  std::vector<std::pair<std::string, Clock::time_point>> running_;
  std::optional<Clock::time_point> skip_from_;
  std::optional<Clock::time_point> grace_ends_;
  client::Timer timer_;
};

}  // namespace hangman
