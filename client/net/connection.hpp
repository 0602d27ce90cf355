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
  std::string advice_if_unreachable{};  // added to the error when nothing answers there
};

/// Carries a dialogue to and from a server. Destroying it hangs up.
class Connection : lobby::Pinned {
 public:
  /// Called from the event loop when the connection has opened, or the dialogue may have changed.
  using OnChange = std::function<void()>;

  virtual ~Connection() = default;

  virtual bool has_opened() const = 0;

  /// Sends what the dialogue has to say. A view calls this after using the dialogue.
  virtual void flush() = 0;
};

/// Opens a new connection each time it is called. The dialogue must outlive that connection.
using ConnectionFactory =
    std::function<std::unique_ptr<Connection>(Dialogue&, Connection::OnChange)>;

/// Each connection tries the address that worked last, and then all of the host's. Any failure ends
/// its dialogue.
ConnectionFactory connect_to_server(const Endpoint& server);

}  // namespace client
