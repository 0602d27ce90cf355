#pragma once

#include <chrono>

namespace lobby {

// Only the types: the lobby never reads a clock, it is told the time.
using TimePoint = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

/// How long a room is kept for a player who dropped, and so how long our client tries to return.
inline constexpr std::chrono::minutes time_to_come_back{2};

/// How long a player who dropped stays as they were: ten seconds, and one for their next attempt.
inline constexpr std::chrono::seconds short_drop{11};

}  // namespace lobby
