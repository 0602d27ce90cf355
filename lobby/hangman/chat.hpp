#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace hangman {

inline constexpr std::size_t max_chat_bytes = 200;

/// Why `line` may not be sent as chat, if it may not.
std::optional<std::string_view> chat_problem(std::string_view line);

}  // namespace hangman
