#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// Packets as hex and as their meaning, for those who write their own client or server.
/// `shown` limits how many bytes appear, so that a log need not hold a secret word or chat.
namespace hangman::trace {

inline constexpr std::size_t all = std::string_view::npos;

/// As in "01 65".
std::string hex(std::string_view bytes, std::size_t shown = all);

/// The first few bytes, as hex and as text, for an error message.
std::string quote(std::string_view bytes);

/// A whole message or board.
std::string packet(std::string_view bytes, std::size_t shown = all);

/// A run of `count` zero bytes between packets.
std::string padding(std::size_t count);

/// The beginning of a packet, with what is still to come and the likeliest mistake.
std::string unfinished(std::string_view bytes, std::size_t shown = all);

}  // namespace hangman::trace
