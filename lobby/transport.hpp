#pragma once

#include <string_view>

#include "lobby/events.hpp"
#include "lobby/pinned.hpp"
#include "lobby/time.hpp"

namespace lobby {

/// All that the lobby can do to the world outside. No method may call back into the lobby.
class Transport : Pinned {
 public:
  virtual ~Transport() = default;

  /// Queues one packet. If an earlier one is still queued, this one follows it after `gap`;
  /// with a gap of zero they may share a write.
  virtual void send(ConnectionId connection, std::string_view packet, Duration gap) = 0;

  /// Delivers what is queued, then closes. The lobby has forgotten the connection.
  virtual void close(ConnectionId connection) = 0;

  virtual void report(const Event& event) = 0;
};

}  // namespace lobby
