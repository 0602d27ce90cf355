#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "lobby/time.hpp"

namespace hangman {

inline constexpr std::size_t max_chat_bytes = 200;

/// Why `line` may not be sent as chat, if it may not.
std::optional<std::string_view> chat_problem(std::string_view line);

/// Allows ten lines in any ten seconds.
class ChatAllowance {
 public:
  static constexpr std::string_view rule = "at most 10 lines in 10 seconds";

  /// Counts a line, if one is allowed now.
  bool spend(lobby::TimePoint now);

 private:
  std::vector<lobby::TimePoint> recent_;
};

}  // namespace hangman
