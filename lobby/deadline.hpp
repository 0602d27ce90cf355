#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "lobby/pinned.hpp"
#include "lobby/time.hpp"

namespace lobby {

class Deadline;

/// The deadlines that are set, earliest first. It must outlive them.
using Agenda = std::multimap<TimePoint, Deadline*>;

/// Expires, in order, all that is due at `now`.
void expire_until(Agenda& agenda, TimePoint now);

/// Something that happens at a set time, unless it is cancelled or destroyed first.
class Deadline : Pinned {
 public:
  Deadline(Agenda& agenda, std::function<void()> action)
      : agenda_{agenda}, action_{std::move(action)} {}
  ~Deadline() { cancel(); }

  std::optional<TimePoint> due() const;

  /// Replaces any earlier time. None cancels.
  void set(std::optional<TimePoint> due);
  void cancel() { set(std::nullopt); }
  void expire();

 private:
  Agenda& agenda_;
  std::function<void()> action_;
  std::optional<Agenda::iterator> entry_;
};

}  // namespace lobby
