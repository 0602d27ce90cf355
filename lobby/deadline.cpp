#include "lobby/deadline.hpp"

namespace lobby {

void expire_until(Agenda& agenda, TimePoint now) {
  while (!agenda.empty() && agenda.begin()->first <= now) {
    agenda.begin()->second->expire();
  }
}

std::optional<TimePoint> Deadline::due() const {
  return entry_ ? std::optional{(*entry_)->first} : std::nullopt;
}

void Deadline::set(std::optional<TimePoint> due) {
  if (entry_) {
    agenda_.erase(*entry_);
  }
  entry_ = due ? std::optional{agenda_.emplace(*due, this)} : std::nullopt;
}

void Deadline::expire() {
  cancel();
  action_();
}

}  // namespace lobby
