#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "lobby/events.hpp"
#include "lobby/pinned.hpp"
#include "server/net/asio_types.hpp"

namespace server {

/// Accepts the connections to one port.
class Listener : lobby::Pinned {
 public:
  using Warn = std::function<void(const std::string&)>;

  /// Binds the port. Throws std::runtime_error, whose text ends with `port_remedy` if the port is
  /// taken or forbidden.
  Listener(asio::io_context& io, const std::string& host, std::uint16_t port,
           std::string_view port_remedy, Warn warn);

  std::string address() const { return acceptor_.local_endpoint().address().to_string(); }
  std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

  using Accepted = std::function<void(Socket, const lobby::Address&)>;

  void serve(Accepted accepted);
  void close();

 private:
  void listen(const asio::ip::tcp::endpoint& endpoint);

  void accept();

  Accepted accepted_;
  Warn warn_;
  Acceptor acceptor_;
  asio::ip::tcp::endpoint peer_;
  Timer pause_;
  std::optional<Clock::time_point> last_failure_;
};

}  // namespace server
