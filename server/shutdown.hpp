#pragma once

#include <cstdint>

#include "server/asio_types.hpp"
#include "server/tcp_transport.hpp"

namespace server {

/// The way out, once the listeners are closed. It ends by stopping `io`.
class Shutdown : lobby::Pinned {
 public:
  Shutdown(asio::io_context& io, TcpTransport& transport)
      : io_{io}, transport_{transport}, timer_{io} {}

  bool has_begun() const { return stage_ != Stage::running; }

  /// Lets running games finish, for at most `limit` unless that is zero.
  void drain(lobby::Duration limit);

  /// Tells everyone, and leaves only a moment for that to go out.
  void now();

 private:
  enum class Stage : std::uint8_t { running, draining, closing };

  void dismiss_everyone();
  void advance();
  void close_within(lobby::Duration limit);

  asio::io_context& io_;
  TcpTransport& transport_;
  Timer timer_;
  Stage stage_ = Stage::running;
};

}  // namespace server
