#include "server/net/tcp_transport.hpp"

#include <asio/post.hpp>

#include <algorithm>
#include <utility>

namespace server {
namespace {

/// Asio hands over no more ready sockets than this before it runs other handlers.
constexpr std::size_t sockets_per_round = 128;

}  // namespace

TcpTransport::TcpTransport(asio::io_context& io, lobby::Lobby& lobby,
                           std::function<void()> after_each_event)
    : lobby_{lobby}, after_each_event_{std::move(after_each_event)}, timer_{io} {}

void TcpTransport::accept(Socket socket, lobby::Game& game, const lobby::Address& address) {
  if (connections_.size() >= lobby_.limits().max_clients + max_lingering && !lingering_.empty()) {
    const auto limit_of = [](const auto& entry) { return entry.second.expiry(); };
    cut(std::ranges::min_element(lingering_, {}, limit_of)->first);
  }
  const lobby::ConnectionId id = ++last_id_;
  Connection::Owner& owner = *this;
  const auto connection = std::make_shared<Connection>(owner, id, std::move(socket));
  connections_[id] = connection;
  lobby_.connected(id, game, address, Clock::now());
  connection->read();
  settle();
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
    limit.async_wait([this, id](const asio::error_code&) { cut(id); });
  }
}

void TcpTransport::cut(lobby::ConnectionId id) {
  if (lingering_.erase(id) > 0) {
    connections_.extract(id).mapped()->cut();
  }
}

void TcpTransport::stop_lingering() {
  while (!lingering_.empty()) {
    cut(lingering_.begin()->first);
  }
}

void TcpTransport::received(lobby::ConnectionId id, std::string_view bytes) {
  lobby_.received(id, bytes, Clock::now());
  settle();
}

void TcpTransport::input_ended(lobby::ConnectionId id) {
  lobby_.input_ended(id, Clock::now());
  settle();
}

void TcpTransport::closed(lobby::ConnectionId id, lobby::Departure reason) {
  connections_.erase(id);
  lingering_.erase(id);
  lobby_.lost(id, reason, Clock::now());
  settle();
}

// The timer is only ever moved earlier. Most deadlines are cancelled long before they fall due,
// and an occasional early wake-up costs far less than a system call for each guess.
void TcpTransport::settle() {
  if (const auto due = lobby_.next_deadline(); due && (!timer_due_ || *due < *timer_due_)) {
    timer_due_ = due;
    timer_.expires_at(*due);
    timer_.async_wait([this](const asio::error_code& cancelled) {
      if (!cancelled) {
        expire(Clock::now(), connections_.size() / sockets_per_round + 3);
      }
    });
  }
  after_each_event_();
}

// If the process was paused, moves that came in time are still in the sockets. So before anyone is
// timed out, the event loop goes round often enough to have read from every one of them.
void TcpTransport::expire(lobby::TimePoint then, std::size_t rounds_of_reading) {
  if (const auto due = lobby_.next_deadline(); due && *due <= then && rounds_of_reading > 0) {
    asio::post(timer_.get_executor(), [=, this] { expire(then, rounds_of_reading - 1); });
    return;
  }
  timer_due_.reset();
  lobby_.time_passed(then);
  settle();
}

}  // namespace server
