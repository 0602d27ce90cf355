#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "lobby/deadline_queue.hpp"
#include "lobby/directory.hpp"
#include "lobby/events.hpp"
#include "server/asio_types.hpp"
#include "server/outbox.hpp"

namespace server {

class Connection;
class TcpTransport;

/// What a connection needs only while it has bytes to send. Most of the time it has none, so it
/// borrows this from the transport.
struct Sending final : lobby::Deadline {
  Outbox outbox;
  Connection* connection = nullptr;
  bool waiting = false;  // for a pause to end, or for the socket to take more

  void expired() override;
};

/// What a connection needs only during a graceful close. The deadline is the limit on that.
struct Closing final : lobby::Deadline {
  Connection* connection = nullptr;
  bool output_ended = false;

  void expired() override;
};

/// One socket: one reader, one bounded outbox, one way to close.
class Connection : public lobby::Numbered<Connection>, lobby::Pinned {
 public:
  Connection(TcpTransport& transport, lobby::ConnectionId id, Socket socket);

  void read();

  /// Queues a packet; the transport calls flush when the lobby has said all it has to say.
  void send(std::string_view packet, lobby::Duration gap);
  void flush();
  void resume_sending();

  /// Sends what is queued, shuts the write side, and discards input until the client closes too.
  /// Closing with unread input would reset the connection, and could destroy our last message.
  void close_gracefully();
  void stop_lingering();

 private:
  /// A completion handler that does nothing if this connection has been freed in the meantime.
  template <typename Method>
  auto handler(Method stateless);

  void read_after_the_others();
  void on_read(const asio::error_code& error, std::size_t size);
  void write_next();

  /// Closes the socket at once, and has the transport free this. Safe to call twice.
  void drop(lobby::Departure reason);

  TcpTransport& transport_;
  Socket socket_;
  std::unique_ptr<Sending> sending_;
  std::unique_ptr<Closing> closing_;
  bool input_ended_ = false;

  // Small on purpose: a guess is two bytes, and a client that writes without pause has only this
  // much handled before everyone else gets a turn.
  std::array<char, 15> input_{};
};

}  // namespace server
