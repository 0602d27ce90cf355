#pragma once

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

  /// Whether someone for whom there is no slot might yet be let in, by what they ask for.
  virtual bool could_make_way() const { return false; }

 private:
  Lobby& lobby_;
};

}  // namespace lobby
