#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace client {

struct Endpoint {
  std::string host;
  std::uint16_t port = 0;
};

/// From the HOST and PORT arguments. Throws config::Error.
Endpoint parse_endpoint(const std::optional<std::string>& host,
                        const std::optional<std::string>& port, std::uint16_t default_port);

/// A TCP connection to a server.
class Connection {
 public:
  /// Tries each of the host's addresses. Throws std::runtime_error if none answers.
  explicit Connection(const Endpoint& endpoint);
  ~Connection();

  int descriptor() const;

  /// A failure is left for receive to find, after whatever the server said before it closed.
  void send(std::string_view bytes);

  struct Received {
    std::string bytes;          // empty once the connection has ended
    std::string network_error;  // why, unless it was the server that ended it
  };

  /// For when the descriptor is readable.
  Received receive();

 private:
  struct Socket;
  std::unique_ptr<Socket> socket_;
};

}  // namespace client
