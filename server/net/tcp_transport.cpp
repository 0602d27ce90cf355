#include "server/net/tcp_transport.hpp"

#include <asio/post.hpp>

#include <algorithm>
#include <utility>

namespace server {
namespace {

/// One pass of Asio's event loop serves at most this many ready sockets.
constexpr std::size_t sockets_per_pass = 128;

}  // namespace

TcpTransport::TcpTransport(asio::io_context& io, lobby::Lobby& lobby,
                           std::function<void()> on_change)
    : lobby_{lobby}, on_change_{std::move(on_change)}, timer_{io} {}

void TcpTransport::accept(Socket socket, lobby::Game& game, const lobby::Address& address) {
  if (connections_.size() >= lobby_.limits().max_clients + max_lingering && !lingering_.empty()) {
    const auto limit_of = [](const auto& entry) { return entry.second.expiry(); };
    close_now(std::ranges::min_element(lingering_, {}, limit_of)->first);
  }
  const lobby::ConnectionId id = ++last_id_;
  Connection::Owner& owner = *this;
  const auto connection = std::make_shared<Connection>(owner, id, std::move(socket));
  connections_[id] = connection;
  lobby_.connected(id, game, address, Clock::now());
  connection->read();
  lobby_changed();
}

void TcpTransport::send(lobby::ConnectionId id, std::string_view packet, lobby::Duration gap) {
  if (const auto entry = connections_.find(id); entry != connections_.end()) {
    entry->second->send(packet, gap);
  }
}

void TcpTransport::close(lobby::ConnectionId id, lobby::Departure reason) {
  if (const auto entry = connections_.find(id); entry != connections_.end()) {
    entry->second->close_gracefully();
    Timer& limit =
        lingering_.try_emplace(id, timer_.get_executor(), linger_limit(reason)).first->second;
    limit.async_wait([this, id](const asio::error_code&) { close_now(id); });
  }
}

void TcpTransport::close_now(lobby::ConnectionId id) {
  if (lingering_.erase(id) > 0) {
    connections_.extract(id).mapped()->close_now();
  }
}

void TcpTransport::stop_lingering() {
  while (!lingering_.empty()) {
    close_now(lingering_.begin()->first);
  }
}

void TcpTransport::received(lobby::ConnectionId id, std::string_view bytes) {
  lobby_.received(id, bytes, Clock::now());
  lobby_changed();
}

void TcpTransport::input_ended(lobby::ConnectionId id) {
  lobby_.input_ended(id, Clock::now());
  lobby_changed();
}

void TcpTransport::closed(lobby::ConnectionId id, lobby::Departure reason) {
  connections_.erase(id);
  lingering_.erase(id);
  lobby_.lost(id, reason, Clock::now());
  lobby_changed();
}

// The timer is only ever moved earlier. Most deadlines are cancelled long before they fall due,
// and an occasional early wake-up costs far less than a system call for each guess.
void TcpTransport::lobby_changed() {
  if (const auto due = lobby_.next_deadline(); due && (!timer_due_ || *due < *timer_due_)) {
    timer_due_ = due;
    timer_.expires_at(*due);
    timer_.async_wait([this](const asio::error_code& cancelled) {
      if (!cancelled) {
        time_out_after_reading(Clock::now(), connections_.size() / sockets_per_pass + 3);
      }
    });
  }
  on_change_();
}

// If the process was suspended, moves that were made in time may still be unread in the sockets. So
// before anyone is timed out, the event loop makes enough passes to read from every socket.
void TcpTransport::time_out_after_reading(lobby::TimePoint then, std::size_t passes_left) {
  if (const auto due = lobby_.next_deadline(); due && *due <= then && passes_left > 0) {
    asio::post(timer_.get_executor(), [=, this] { time_out_after_reading(then, passes_left - 1); });
    return;
  }
  timer_due_.reset();
  lobby_.time_passed(then);
  lobby_changed();
}

}  // namespace server
