#pragma once

#include <chrono>

namespace lobby {

// Only the types: the lobby never reads a clock, it is told the time.
using TimePoint = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

}  // namespace lobby
