#include "lobby/deadline_queue.hpp"

#include <algorithm>

namespace lobby {

void Deadline::cancel_deadline() {
  previous_->next_ = next_;
  next_->previous_ = previous_;
  previous_ = next_ = this;
}

void Deadline::inherit_deadline(Deadline& other) {
  cancel_deadline();
  if (other.has_deadline()) {
    due_ = other.due_;
    link_before(other);
    other.cancel_deadline();
  }
}

void Deadline::link_before(Deadline& successor) {
  next_ = &successor;
  previous_ = successor.previous_;
  previous_->next_ = this;
  successor.previous_ = this;
}

void DeadlineQueue::schedule(Deadline& deadline, TimePoint now, Duration length) {
  deadline.cancel_deadline();
  auto lane = std::find_if(lanes_.begin(), lanes_.end(),
                           [length](const Lane& each) { return each.length == length; });
  if (lane == lanes_.end()) {
    // Reloads bring new lengths; dropping idle lanes here keeps their number small.
    lanes_.remove_if([](const Lane& each) { return !each.has_deadline(); });
    lane = lanes_.emplace(lanes_.end());
    lane->length = length;
  }
  deadline.due_ = now + length;
  deadline.link_before(*lane);
}

Deadline* DeadlineQueue::earliest() const {
  Deadline* best = nullptr;
  for (const Lane& lane : lanes_) {
    if (lane.has_deadline() && (best == nullptr || lane.next_->due_ < best->due_)) {
      best = lane.next_;
    }
  }
  return best;
}

std::optional<TimePoint> DeadlineQueue::next_due() const {
  const Deadline* first = earliest();
  return first == nullptr ? std::nullopt : std::optional{first->due_};
}

void DeadlineQueue::expire_until(TimePoint now) {
  for (auto due = next_due(); due && *due <= now; due = next_due()) {
    expire_earliest();
  }
}

bool DeadlineQueue::expire_earliest() {
  Deadline* first = earliest();
  if (first == nullptr) {
    return false;
  }
  first->cancel_deadline();
  first->expired();
  return true;
}

}  // namespace lobby
