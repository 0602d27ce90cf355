#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "lobby/events.hpp"
#include "server/net/asio_types.hpp"
#include "server/net/outbox.hpp"

namespace server {

/// A client's socket and its unsent bytes. Its pending handlers keep it alive.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  /// Is told what happens to a connection, always from the event loop and never during a call to
  /// one of Connection's functions.
  class Owner {
   public:
    virtual ~Owner() = default;
    virtual void received(lobby::ConnectionId id, std::string_view bytes) = 0;
    virtual void input_ended(lobby::ConnectionId id) = 0;
    virtual void closed(lobby::ConnectionId id, lobby::Departure reason) = 0;
  };

  Connection(Owner& owner, lobby::ConnectionId id, Socket socket);

  void read();

  /// Queues a packet. All that one event queues goes out in one write, if the gaps allow.
  void send(std::string_view packet, lobby::Duration gap);

  /// Sends what is queued, shuts the write side, and discards input until the client closes too.
  /// Closing with unread input would reset the connection, and could destroy our last message.
  void close_gracefully();

  /// Sends what the socket will take now, and closes.
  void close_now();

 private:
  enum class State : std::uint8_t { open, closing, output_ended };

  void on_read(const asio::error_code& error, std::size_t size);
  void flush_soon();
  void flush();
  void drop(lobby::Departure reason);

  Owner& owner_;
  lobby::ConnectionId id_;
  Socket socket_;
  Outbox outbox_;
  State state_ = State::open;
  bool flush_is_due_ = false;  // a handler is on its way that will call flush
  bool input_ended_ = false;
  std::array<char, 256> input_{};  // the longest packet of either game
};

}  // namespace server
