#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "lobby/events.hpp"
#include "lobby/pinned.hpp"

namespace lobby {

class Lobby;
class Player;

/// A kind of game that the lobby hosts: one protocol, behind one listener.
/// It must outlive its players.
class Game : Pinned {
 public:
  explicit Game(Lobby& lobby) : lobby_{lobby} {}
  virtual ~Game() = default;

  Lobby& lobby() const { return lobby_; }

  virtual std::string_view name() const = 0;

  /// The bytes that tell a client that there is no slot for it.
  virtual std::string_view overloaded_packet() const = 0;

  virtual std::unique_ptr<Player> make_player(ConnectionId id) = 0;

  /// Whether a newcomer might be a player whose own dead connection holds a slot.
  bool could_take_a_seat_back() const { return replaceable_players_ > 0; }

 private:
  friend class Lobby;  // which keeps the count

  Lobby& lobby_;
  std::size_t replaceable_players_ = 0;
};

}  // namespace lobby
