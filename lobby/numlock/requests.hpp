#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lobby/numlock/levels.hpp"

/// What a client says.
namespace numlock {

namespace phrase {
inline constexpr std::string_view client_hello = "NumLock client- protocol version";

/// Clients of this version, and no others, are sent opponent_found and opponent_left, and may
/// leave.
inline constexpr std::string_view client_version = "1.1";
inline constexpr std::string_view player_name = "Player Name:";
inline constexpr std::string_view move = "Move ";
inline constexpr std::string_view leave = "Leave";
}  // namespace phrase

/// A game against the CPU or, with no level, against a person.
struct NewGame {
  std::optional<Level> level;
  std::string room{};  // empty for the open queue

  bool operator==(const NewGame&) const = default;
};

std::string format_hello(std::string_view name);
std::string format_new_game(const NewGame& request, Dialect dialect);
std::optional<NewGame> parse_new_game(std::string_view line, Dialect dialect);

/// What to say of a line that parse_new_game does not take.
std::string new_game_complaint(Dialect dialect);

}  // namespace numlock
