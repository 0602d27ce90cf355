#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "client/net/dialogue.hpp"
#include "lobby/pinned.hpp"

namespace client {

struct Endpoint {
  std::string host = "localhost";
  std::uint16_t port = 0;
  std::string otherwise{};  // what the user could do if nothing answers there
};

/// Carries a dialogue to and from a server. Destroying it hangs up.
class Connection : lobby::Pinned {
 public:
  /// Called from the event loop when the connection has opened, or the dialogue may have changed.
  using News = std::function<void()>;

  virtual ~Connection() = default;

  virtual bool has_opened() const = 0;

  /// Sends what the dialogue has to say. A view calls this after using the dialogue.
  virtual void flush() = 0;
};

/// Tries each of the host's addresses. Any failure ends the dialogue, which must outlive this.
std::unique_ptr<Connection> connect(const Endpoint& server, Dialogue& dialogue,
                                    Connection::News news);

}  // namespace client
