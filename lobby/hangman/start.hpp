#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "lobby/hangman/level.hpp"

namespace hangman {

/// What a client's first message asks for.
struct Start {
  bool two_players = false;
  bool extended = false;  // if not, the client is plain, and asks for none of what follows
  std::string room{};
  std::string name{};
  std::string list{};
  std::optional<Level> level{};
  bool opens_the_room = false;  // if this start makes it
  bool stay = false;            // after the first word
  bool is_bot = false;

  /// A secret, with which a later start that asks for the same game finds this one's seat.
  std::string key{};

  /// How many lines of chat have reached the client under that key.
  std::optional<std::uint32_t> chat_seen{};

  bool operator==(const Start&) const = default;
};

/// The whole start, with no length before it, that some clients and servers use for two players.
inline constexpr char bare_two_player_start = '\2';

std::string encode(const Start& start);

struct StartIncomplete {};
struct Look {};  // at the lobby, before a start
struct StartError {
  std::string why;  // holds none of the client's text
};

using FirstMessage = std::variant<StartIncomplete, Start, Look, StartError>;

/// Reads the first message of a connection from its text so far, so that other protocols are
/// turned away at their second byte. `whole` says that no more is to come.
FirstMessage parse_start(std::string_view message, bool whole);

}  // namespace hangman
