#pragma once

#include <cstddef>
#include <vector>

#include "lobby/time.hpp"

namespace lobby {

/// Allows something at most `PerTenSeconds` times in any ten seconds.
template <std::size_t PerTenSeconds>
class Allowance {
 public:
  /// Counts one more, if it is allowed now.
  bool spend(TimePoint now) {
    std::erase_if(recent_,
                  [now](TimePoint then) { return now - then >= std::chrono::seconds{10}; });
    if (recent_.size() >= PerTenSeconds) {
      return false;
    }
    recent_.push_back(now);
    return true;
  }

 private:
  std::vector<TimePoint> recent_;
};

}  // namespace lobby
