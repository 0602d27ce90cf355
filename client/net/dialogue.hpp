#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace client {

/// A client's side of a protocol, with no I/O: bytes go in, and bytes and a state come out.
class Dialogue {
 public:
  virtual ~Dialogue() = default;

  /// The next piece of the server's stream, which may begin or end anywhere.
  virtual void receive(std::string_view bytes) = 0;

  void never_connected(std::string why) { end(std::move(why)); }
  void server_closed() { disconnected("the server closed the connection"); }
  void network_failed(const std::string& cause) {
    disconnected("the network failed (" + cause + ")");
  }

  /// How long to wait for the server's next reply before calling server_stalled. It counts from
  /// when we last sent something, or this value last changed. None if the wait is for a person.
  virtual std::optional<std::chrono::seconds> patience() const = 0;
  virtual void server_stalled() = 0;

  bool has_output() const { return !output_.empty(); }
  std::string take_output() { return std::exchange(output_, {}); }

  /// Whether there is no more use for the connection.
  bool ended() const { return ended_; }

  /// Why it ended, if it ended badly.
  const std::optional<std::string>& failure() const { return failure_; }

  void throw_if_failed() const {
    if (failure_) {
      throw std::runtime_error{*failure_};
    }
  }

 protected:
  void send(std::string_view bytes) { output_ += bytes; }

  /// Only the first call counts.
  void end(std::optional<std::string> failure = std::nullopt) {
    if (!std::exchange(ended_, true)) {
      failure_ = std::move(failure);
    }
  }

 private:
  /// The connection has ended. `how` is a clause such as "the server closed the connection".
  virtual void disconnected(const std::string& how) = 0;

  std::string output_;
  bool ended_ = false;
  std::optional<std::string> failure_;
};

}  // namespace client
