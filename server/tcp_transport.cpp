#include "server/tcp_transport.hpp"

namespace server {
namespace {

constexpr std::chrono::seconds linger_limit{10};

/// Enough for the few connections that one event writes to.
constexpr std::size_t max_spare_sendings = 16;

}  // namespace

TcpTransport::TcpTransport(asio::io_context& io, const lobby::Limits& limits, lobby::Random random,
                           Reporter reporter)
    : reporter_{std::move(reporter)}, lobby_{*this, limits, random}, timer_{io}, workers_{io} {}

void TcpTransport::accept(Socket socket, lobby::Game& game, const lobby::Address& address) {
  handle([&] {
    if (connections_.size() >= lobby_.limits().max_clients + max_lingering) {
      lingering_.expire_earliest();
    }
    const lobby::ConnectionId id = ++last_id_;
    Connection& connection =
        connections_.add(std::make_unique<Connection>(*this, id, std::move(socket)));
    lobby_.connected(id, game, address, now_);
    connection.read();
  });
}

void TcpTransport::send(lobby::ConnectionId id, std::string_view packet, lobby::Duration gap) {
  if (Connection* connection = find(id)) {
    connection->send(packet, gap);
  }
}

void TcpTransport::close(lobby::ConnectionId id) {
  if (Connection* connection = find(id)) {
    connection->close_gracefully();
  }
}

void TcpTransport::offload(lobby::Job job) {
  workers_.run(std::move(job), [this](const lobby::Job& finished, const std::string& failure) {
    handle([&] {
      if (!failure.empty()) {
        report(lobby::event::Trouble{failure});
      }
      lobby_.finished(finished, now_);
    });
  });
}

std::unique_ptr<Sending> TcpTransport::lend_sending() {
  if (spare_.empty()) {
    return std::make_unique<Sending>();
  }
  auto sending = std::move(spare_.back());
  spare_.pop_back();
  return sending;
}

void TcpTransport::take_back(std::unique_ptr<Sending> sending) {
  if (spare_.size() < max_spare_sendings) {
    spare_.push_back(std::move(sending));
  }
}

void TcpTransport::schedule_pause(Sending& sending, lobby::Duration pause) {
  pauses_.schedule(sending, Clock::now(), pause);  // from the write, not from the event's start
}

void TcpTransport::schedule_linger(Closing& closing) {
  lingering_.schedule(closing, now_, linger_limit);
}

void TcpTransport::stop_lingering() {
  handle([this] {
    while (lingering_.expire_earliest()) {
    }
  });
}

// A failed write ends a connection, which gives the lobby something to tell a partner, and so on.
void TcpTransport::settle() {
  while (!to_flush_.empty() || !to_free_.empty()) {
    for (const lobby::ConnectionId id : to_flush_) {
      if (Connection* connection = find(id)) {
        connection->flush();
      }
    }
    to_flush_.clear();
    while (!to_free_.empty()) {
      const auto [id, reason] = to_free_.back();
      to_free_.pop_back();
      connections_.take(*find(id));
      lobby_.lost(id, reason, now_);
    }
  }
  arm_timer();
  if (after_each_event_) {
    after_each_event_();
  }
}

// The timer is only ever moved earlier. Most deadlines are cancelled long before they fall due,
// and an occasional early wake-up costs far less than a system call for each guess.
void TcpTransport::arm_timer() {
  std::optional<lobby::TimePoint> earliest = timer_due_;
  for (const auto& due : {lobby_.next_deadline(), pauses_.next_due(), lingering_.next_due()}) {
    if (due && (!earliest || *due < *earliest)) {
      earliest = due;
    }
  }
  if (earliest == timer_due_) {
    return;
  }
  timer_due_ = earliest;
  timer_.expires_at(*earliest);
  timer_.async_wait([this](const asio::error_code& cancelled) {
    if (cancelled) {
      return;
    }
    timer_due_.reset();
    handle([this] {
      lobby_.time_passed(now_);
      pauses_.expire_until(now_);
      lingering_.expire_until(now_);
    });
  });
}

}  // namespace server
