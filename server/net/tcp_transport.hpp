#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <unordered_map>

#include "lobby/lobby.hpp"
#include "server/net/asio_types.hpp"
#include "server/net/connection.hpp"

namespace server {

/// How long a closing connection may take to close its own side. Some clients ask their player for
/// one more letter after the last board, and would die writing it to a socket that has gone.
constexpr std::chrono::seconds linger_limit(lobby::Departure reason) {
  return std::chrono::seconds{reason == lobby::Departure::game_over ? 120 : 10};
}

/// Carries bytes and time between real sockets and a lobby. The rest of lobby::Transport, the
/// reports and the jobs, is the Server's.
class TcpTransport final : Connection::Owner, lobby::Pinned {
 public:
  /// How many connections beyond max_clients may be closing at once. Past that, the one with the
  /// least time left is cut.
  static constexpr std::size_t max_lingering = 256;

  /// `after_each_event` is called whenever the lobby or the connections may have changed.
  TcpTransport(asio::io_context& io, lobby::Lobby& lobby, std::function<void()> after_each_event);

  void accept(Socket socket, lobby::Game& game, const lobby::Address& address);
  void send(lobby::ConnectionId id, std::string_view packet, lobby::Duration gap);
  void close(lobby::ConnectionId id, lobby::Departure reason);

  /// To be called after anything else has told the lobby something.
  void settle();

  std::size_t connections() const { return connections_.size(); }

  /// Cuts short every graceful close, sending what it can first.
  void stop_lingering();

 private:
  void received(lobby::ConnectionId id, std::string_view bytes) override;
  void input_ended(lobby::ConnectionId id) override;
  void closed(lobby::ConnectionId id, lobby::Departure reason) override;

  void cut(lobby::ConnectionId id);
  void expire(lobby::TimePoint then, std::size_t rounds_of_reading);

  lobby::Lobby& lobby_;
  std::function<void()> after_each_event_;
  lobby::ConnectionId last_id_ = 0;
  std::unordered_map<lobby::ConnectionId, std::shared_ptr<Connection>> connections_;
  std::map<lobby::ConnectionId, Timer> lingering_;
  Timer timer_;
  std::optional<lobby::TimePoint> timer_due_;
};

}  // namespace server
