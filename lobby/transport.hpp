#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "lobby/events.hpp"
#include "lobby/pinned.hpp"
#include "lobby/time.hpp"

namespace lobby {

/// Work that is too slow for the game thread.
struct Job {
  /// Jobs of one kind never hold up those of another.
  enum class Kind : std::uint8_t { search, save, load };

  Kind kind = Kind::search;
  std::function<void()> work;  // runs on another thread, so it must not touch the lobby
  std::function<void()> done;  // runs afterwards through Lobby::finished, even if `work` threw
};

/// All that the lobby can do to the world outside. No method may call back into the lobby.
class Transport : Pinned {
 public:
  virtual ~Transport() = default;

  /// Queues one packet. If an earlier one is still queued, this one follows it after `gap`;
  /// with a gap of zero they may share a write.
  virtual void send(ConnectionId connection, std::string_view packet, Duration gap) = 0;

  /// Delivers what is queued, then closes. The lobby has forgotten the connection.
  virtual void close(ConnectionId connection, Departure reason) = 0;

  virtual void report(const Event& event) = 0;
  virtual void offload(Job job) = 0;
};

}  // namespace lobby
