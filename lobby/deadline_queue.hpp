#pragma once

#include <list>
#include <optional>

#include "lobby/pinned.hpp"
#include "lobby/time.hpp"

namespace lobby {

/// Something that happens at a set time. It leaves its queue when it is destroyed.
class Deadline : Pinned {
 public:
  Deadline() = default;
  virtual ~Deadline() { cancel_deadline(); }

  bool has_deadline() const { return next_ != this; }
  void cancel_deadline();

  /// Takes over the time that `other` has left, if any.
  void inherit_deadline(Deadline& other);

 private:
  friend class DeadlineQueue;

  /// Called once the deadline has left its queue.
  virtual void expired() = 0;
  void link_before(Deadline& successor);

  Deadline* previous_ = this;
  Deadline* next_ = this;
  TimePoint due_;
};

/// Schedules, cancels and expires deadlines in constant time, without allocating.
///
/// Deadlines of equal length fall due in the order in which they were set, and only a handful of
/// lengths are in use, so each length has a first-in, first-out lane and nothing is ever sorted.
class DeadlineQueue {
 public:
  /// Replaces any earlier time. `now` must never go backwards.
  void schedule(Deadline& deadline, TimePoint now, Duration length);

  std::optional<TimePoint> next_due() const;

  /// Expires, in order, all that is due at `now`.
  void expire_until(TimePoint now);

  /// Expires the earliest deadline ahead of its time. False if there is none.
  bool expire_earliest();

 private:
  /// The head of a ring of deadlines.
  struct Lane final : Deadline {
    void expired() override {}
    Duration length{};
  };

  Deadline* earliest() const;

  std::list<Lane> lanes_;
};

}  // namespace lobby
