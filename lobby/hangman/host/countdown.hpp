#pragma once

#include <cstdint>
#include <optional>

#include "lobby/time.hpp"

namespace hangman {

/// The time from the first member being ready to the next word. It is held while someone types a
/// word for the others, but only for so long in one break.
class Countdown {
 public:
  enum class Mode : std::uint8_t { stopped, running, held };

  /// Counts the time since the last call.
  void advance(lobby::TimePoint now) {
    if (mode_ != Mode::stopped) {
      (mode_ == Mode::held ? hold_left_ : left_) -= now - counted_until_;
    }
    counted_until_ = now;
  }

  /// A countdown that has been stopped begins afresh.
  void set(Mode mode) {
    mode_ = mode;
    left_ = mode == Mode::stopped ? length : left_;
  }

  bool is_over() const { return left_ <= lobby::Duration::zero(); }
  bool may_be_held() const { return hold_left_ > lobby::Duration::zero(); }
  bool is_held() const { return mode_ == Mode::held; }

  /// When it, or the hold, runs out.
  std::optional<lobby::TimePoint> due() const {
    if (mode_ == Mode::stopped || (mode_ == Mode::running && is_over())) {
      return std::nullopt;
    }
    return counted_until_ + (is_held() ? hold_left_ : left_);
  }

 private:
  static constexpr std::chrono::seconds length{20};
  static constexpr std::chrono::seconds longest_hold{90};

  Mode mode_ = Mode::stopped;
  lobby::TimePoint counted_until_;
  lobby::Duration left_ = length;
  lobby::Duration hold_left_ = longest_hold;
};

}  // namespace hangman
