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

/// How long a connection lingers: we have closed our side, and wait for the client to close its
/// own. Some clients ask their player for one more letter after the last board, and would die
/// writing it to a socket that has gone.
constexpr std::chrono::seconds linger_limit(lobby::Departure reason) {
  return std::chrono::seconds{reason == lobby::Departure::game_over ? 120 : 10};
}

/// Passes bytes between sockets and a lobby, and wakes the lobby at its deadlines. Server forwards
/// lobby::Transport's send and close to it.
class TcpTransport final : Connection::Owner, lobby::Pinned {
 public:
  /// How many connections beyond max_clients may be closing at once. Past that, the one with the
  /// least time left is closed at once.
  static constexpr std::size_t max_lingering = 256;

  /// `on_change` is called whenever the lobby or the connections may have changed.
  TcpTransport(asio::io_context& io, lobby::Lobby& lobby, std::function<void()> on_change);

  void accept(Socket socket, lobby::Game& game, const lobby::Address& address);
  void send(lobby::ConnectionId id, std::string_view packet, lobby::Duration gap);
  void close(lobby::ConnectionId id, lobby::Departure reason);

  /// Sets the timer for the lobby's next deadline. Call it after calling the lobby directly.
  void lobby_changed();

  std::size_t connections() const { return connections_.size(); }

  /// Closes at once every connection that is closing gracefully, sending what it can first.
  void stop_lingering();

 private:
  void received(lobby::ConnectionId id, std::string_view bytes) override;
  void input_ended(lobby::ConnectionId id) override;
  void closed(lobby::ConnectionId id, lobby::Departure reason) override;

  void close_now(lobby::ConnectionId id);
  void time_out_after_reading(lobby::TimePoint then, std::size_t passes_left);

  lobby::Lobby& lobby_;
  std::function<void()> on_change_;
  lobby::ConnectionId last_id_ = 0;
  std::unordered_map<lobby::ConnectionId, std::shared_ptr<Connection>> connections_;
  std::map<lobby::ConnectionId, Timer> lingering_;
  Timer timer_;
  std::optional<lobby::TimePoint> timer_due_;
};

}  // namespace server
