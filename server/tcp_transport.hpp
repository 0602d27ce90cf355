#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "lobby/lobby.hpp"
#include "server/asio_types.hpp"
#include "server/connection.hpp"
#include "server/workers.hpp"

namespace server {

/// Connects a lobby to real sockets and the real clock.
class TcpTransport final : public lobby::Transport {
 public:
  /// How many connections beyond max_clients may be closing at once. Past that, the oldest is cut.
  static constexpr std::size_t max_lingering = 256;

  using Reporter = std::function<void(const lobby::Event&)>;

  TcpTransport(asio::io_context& io, const lobby::Limits& limits, lobby::Random random,
               Reporter reporter);

  lobby::Lobby& lobby() { return lobby_; }

  /// When the event at hand began.
  lobby::TimePoint now() const { return now_; }

  /// Runs `action`, which may use the lobby, then carries out all that the lobby asked for.
  template <typename Action>
  void handle(const Action& action) {
    now_ = Clock::now();
    action();
    settle();
  }

  void accept(Socket socket, lobby::Game& game, const lobby::Address& address);

  void send(lobby::ConnectionId id, std::string_view packet, lobby::Duration gap) override;
  void close(lobby::ConnectionId id) override;
  void report(const lobby::Event& event) override { reporter_(event); }
  void offload(lobby::Job job) override;

  /// Calls `action` after each event from now on.
  void after_each_event(std::function<void()> action) { after_each_event_ = std::move(action); }

  std::size_t connections() const { return connections_.size(); }

  /// Cuts short every graceful close, sending what it can first.
  void stop_lingering();

  /// For the way out: waits for the jobs that are running, and drops the others.
  void stop_workers() { workers_.stop(); }

 private:
  friend class Connection;

  Connection* find(lobby::ConnectionId id) const { return connections_.find(id); }
  void flush_soon(lobby::ConnectionId id) { to_flush_.push_back(id); }
  void free_soon(lobby::ConnectionId id, lobby::Departure why) { to_free_.emplace_back(id, why); }
  std::unique_ptr<Sending> lend_sending();
  void take_back(std::unique_ptr<Sending> sending);
  void schedule_pause(Sending& sending, lobby::Duration pause);
  void schedule_linger(Closing& closing);
  asio::mutable_buffer discard_buffer() { return asio::buffer(discarded_); }

  void settle();
  void arm_timer();

  Reporter reporter_;
  std::function<void()> after_each_event_;
  lobby::Lobby lobby_;
  lobby::TimePoint now_;
  lobby::ConnectionId last_id_ = 0;

  lobby::DeadlineQueue pauses_;
  lobby::DeadlineQueue lingering_;
  Timer timer_;
  std::optional<lobby::TimePoint> timer_due_;

  lobby::Directory<Connection> connections_;
  std::vector<lobby::ConnectionId> to_flush_;
  std::vector<std::pair<lobby::ConnectionId, lobby::Departure>> to_free_;
  std::vector<std::unique_ptr<Sending>> spare_;
  std::array<char, 4096> discarded_{};
  Workers workers_;
};

}  // namespace server
