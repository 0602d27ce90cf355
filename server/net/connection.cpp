#include "server/net/connection.hpp"

#include <asio/post.hpp>

#include <utility>

namespace server {

using lobby::Departure;

Connection::Connection(Owner& owner, lobby::ConnectionId id, Socket socket)
    : owner_{owner}, id_{id}, socket_{std::move(socket)} {
  socket_.non_blocking(true);
}

void Connection::read() {
  socket_.async_read_some(
      asio::buffer(input_),
      [self = shared_from_this()](const asio::error_code& error, std::size_t size) {
        self->on_read(error, size);
      });
}

void Connection::on_read(const asio::error_code& error, std::size_t size) {
  if (!socket_.is_open() || (error && error != asio::error::eof)) {
    drop(Departure::disconnected);
    return;
  }
  // Replies to this input are written below, which saves posting a handler for them.
  const bool must_flush_here = !std::exchange(flush_is_due_, true);
  if (error) {
    input_ended_ = true;
    owner_.input_ended(id_);
  } else {
    owner_.received(id_, {input_.data(), size});
    // Asio begins a read with a system call, which finds nothing just after our reply. Posting the
    // read lets other connections be served first, and by then the next request has often come.
    asio::post(socket_.get_executor(), [self = shared_from_this()] { self->read(); });
  }
  if (must_flush_here) {
    flush();
  }
}

void Connection::send(std::string_view packet, lobby::Duration gap) {
  if (outbox_.push(packet, gap)) {
    flush_soon();
  } else {
    drop(Departure::not_reading);
  }
}

void Connection::flush_soon() {
  if (!std::exchange(flush_is_due_, true)) {
    asio::post(socket_.get_executor(), [self = shared_from_this()] { self->flush(); });
  }
}

void Connection::flush() {
  asio::error_code error;
  while (!outbox_.empty() && !error) {
    const std::size_t size = socket_.write_some(asio::buffer(outbox_.next_write()), error);
    if (error == asio::error::would_block) {
      socket_.async_wait(Socket::wait_write,
                         [self = shared_from_this()](const asio::error_code&) { self->flush(); });
      return;
    }
    if (const auto pause = outbox_.mark_written(size); pause > lobby::Duration::zero()) {
      const auto timer = std::make_shared<Timer>(socket_.get_executor(), pause);
      timer->async_wait(
          [self = shared_from_this(), timer](const asio::error_code&) { self->flush(); });
      return;
    }
  }
  flush_is_due_ = false;
  if (!error && state_ == State::closing) {
    state_ = State::output_ended;
    socket_.shutdown(Socket::shutdown_send, error);
  }
  if (error || (state_ == State::output_ended && input_ended_)) {
    drop(Departure::disconnected);
  }
}

void Connection::close_gracefully() {
  state_ = State::closing;
  flush_soon();
}

void Connection::close_now() {
  if (!outbox_.empty()) {  // there is no time left for the pauses between packets
    asio::error_code ignored;
    socket_.write_some(asio::buffer(outbox_.everything()), ignored);
  }
  drop(Departure::disconnected);
}

void Connection::drop(Departure reason) {
  if (socket_.is_open()) {
    asio::error_code ignored;
    socket_.close(ignored);
    asio::post(socket_.get_executor(),
               [self = shared_from_this(), reason] { self->owner_.closed(self->id_, reason); });
  }
}

}  // namespace server
