#include "server/connection.hpp"

#include <asio/post.hpp>

#include <utility>

#include "server/tcp_transport.hpp"

namespace server {

using lobby::Departure;

void Sending::expired() { connection->resume_sending(); }

void Closing::expired() { connection->stop_lingering(); }

Connection::Connection(TcpTransport& transport, lobby::ConnectionId id, Socket socket)
    : Numbered{id}, transport_{transport}, socket_{std::move(socket)} {
  asio::error_code error;
  socket_.non_blocking(true, error);
  if (error) {
    drop(Departure::disconnected);
  }
}

template <typename Method>
auto Connection::handler(Method /*stateless*/) {
  return [&transport = transport_, id = number()](const asio::error_code& error, auto... more) {
    if (Connection* self = transport.find(id)) {
      transport.handle([&] { Method{}(*self, error, more...); });
    }
  };
}

void Connection::read() {
  socket_.async_read_some(closing_ ? transport_.discard_buffer() : asio::buffer(input_),
                          handler([](Connection& self, const asio::error_code& error,
                                     std::size_t size) { self.on_read(error, size); }));
}

// Asio tries each read before it waits. Straight after a reply that call is wasted; once the other
// ready connections have been served, the next request is often there.
void Connection::read_after_the_others() {
  asio::post(socket_.get_executor(), [&transport = transport_, id = number()] {
    if (Connection* self = transport.find(id)) {
      self->read();
    }
  });
}

void Connection::on_read(const asio::error_code& error, std::size_t size) {
  if (!error) {
    if (!closing_) {
      transport_.lobby().received(number(), {input_.data(), size}, transport_.now());
    }
    flush();
    read_after_the_others();
  } else if (error == asio::error::eof) {
    input_ended_ = true;
    transport_.lobby().input_ended(number(), transport_.now());
    flush();
  } else {
    drop(Departure::disconnected);
  }
}

void Connection::send(std::string_view packet, lobby::Duration gap) {
  if (!sending_) {
    sending_ = transport_.lend_sending();
    sending_->connection = this;
    transport_.flush_soon(number());
  }
  if (!sending_->outbox.push(packet, gap)) {
    drop(Departure::not_reading);
  }
}

void Connection::flush() {
  while (sending_ && !sending_->waiting && socket_.is_open()) {
    write_next();
  }
  if (!closing_ || sending_) {
    return;
  }
  asio::error_code error;
  if (!input_ended_ && !std::exchange(closing_->output_ended, true)) {
    socket_.shutdown(Socket::shutdown_send, error);
  }
  if (input_ended_ || error) {
    drop(Departure::disconnected);
  }
}

void Connection::write_next() {
  asio::error_code error;
  const std::size_t size = socket_.write_some(asio::buffer(sending_->outbox.next_write()), error);
  if (error == asio::error::would_block) {
    sending_->waiting = true;
    socket_.async_wait(Socket::wait_write, handler([](Connection& self, const asio::error_code&) {
                         self.resume_sending();
                       }));
  } else if (error) {
    drop(Departure::disconnected);
  } else if (const auto pause = sending_->outbox.written(size); pause > lobby::Duration::zero()) {
    sending_->waiting = true;
    transport_.schedule_pause(*sending_, pause);
  } else if (sending_->outbox.empty()) {
    transport_.take_back(std::move(sending_));
  }
}

void Connection::resume_sending() {
  sending_->waiting = false;
  flush();
}

void Connection::close_gracefully() {
  if (!closing_ && socket_.is_open()) {
    closing_ = std::make_unique<Closing>();
    closing_->connection = this;
    transport_.schedule_linger(*closing_);
    transport_.flush_soon(number());
  }
}

void Connection::stop_lingering() {
  if (sending_) {  // packets that arrive together are better than packets that never do
    asio::error_code ignored;
    socket_.write_some(asio::buffer(sending_->outbox.everything()), ignored);
  }
  drop(Departure::disconnected);
}

void Connection::drop(Departure reason) {
  if (socket_.is_open()) {
    asio::error_code ignored;
    socket_.close(ignored);
    transport_.free_soon(number(), reason);
  }
}

}  // namespace server
