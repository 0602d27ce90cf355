#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <variant>

namespace lobby {

/// Chosen by the transport, and never used twice.
using ConnectionId = std::uint64_t;

/// An IPv6 address, or an IPv4 address mapped into one.
using Address = std::array<unsigned char, 16>;

/// Why a connection got no slot.
enum class Refusal : std::uint8_t { server_full, address_full };

/// Why a player lost their slot.
enum class Departure : std::uint8_t {
  game_over,
  goodbye,
  disconnected,
  not_reading,
  refused,  // broke the protocol, or asked for something that cannot be had
  start_timeout,
  partner_timeout,
  turn_timeout,
  idle_timeout,  // watching, or between games in a room
  replaced,      // the same player came back on a new connection
  displaced,     // they had the place of a player who dropped, and who is back
  shutdown,
  fault,  // an exception on our side
};

/// What the lobby reports. No event holds a player's text or a room code, and the views in an
/// event last only for the call that reports it.
namespace event {

struct Joined {
  std::string_view game;
  ConnectionId player;
  Address address;
  std::size_t slots_used;
};

struct Refused {
  std::string_view game;
  Address address;
  Refusal reason;
  std::size_t limit;
};

struct Paired {
  std::string_view game;
  ConnectionId first;
  ConnectionId second;
  bool in_room;
};

/// In a room that was there already, and not as its second player.
struct Seated {
  std::string_view game;
  ConnectionId player;
  bool is_back;
};

struct GameEnded {
  std::string_view game;
  ConnectionId player;
  std::string_view mode;     // such as "solo"
  std::string_view outcome;  // such as "won"
};

struct Left {
  std::string_view game;
  ConnectionId player;
  Departure reason;
  std::string_view detail;
};

/// A line of a connection's trace, while the lobby is tracing.
struct Traced {
  std::string_view game;
  ConnectionId player;
  std::string_view line;
};

/// A failure that belongs to no one player.
struct Trouble {
  std::string_view what;
};

}  // namespace event

using Event = std::variant<event::Joined, event::Refused, event::Paired, event::Seated,
                           event::GameEnded, event::Left, event::Traced, event::Trouble>;

}  // namespace lobby
