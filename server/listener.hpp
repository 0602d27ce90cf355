#pragma once

#include <cstdint>
#include <string>

#include "lobby/game.hpp"
#include "server/asio_types.hpp"
#include "server/log.hpp"

namespace server {

class TcpTransport;

/// Accepts one game's connections.
class Listener : lobby::Pinned {
 public:
  /// Binds the port. Throws std::runtime_error, which advises `port_remedy` if another port helps.
  Listener(asio::io_context& io, const std::string& host, std::uint16_t port,
           std::string_view port_remedy, Log& log);

  std::string address() const { return acceptor_.local_endpoint().address().to_string(); }
  std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

  void serve(lobby::Game& game, TcpTransport& transport);
  void close();

 private:
  void listen(const asio::ip::tcp::endpoint& endpoint);

  Log& log_;
  Acceptor acceptor_;
  asio::ip::tcp::endpoint peer_;
  Timer pause_;
  bool failing_ = false;
};

}  // namespace server
