#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "lobby/pinned.hpp"
#include "lobby/time.hpp"

namespace hangman::verify {

/// What a wait brought. With no bytes and no end, the time ran out.
struct Arrival {
  std::string bytes;
  bool has_ended = false;  // by a close or a reset
};

/// One connection to the server. Destroying it hangs up.
class Socket : lobby::Pinned {
 public:
  virtual ~Socket() = default;

  /// Never waits. A failure is left for receive to find, after whatever the server said first.
  virtual void send(std::string_view bytes) = 0;

  virtual Arrival receive(lobby::TimePoint deadline) = 0;
};

/// The text is the reason, as in "Connection refused".
class Unreachable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// All that the checker knows of the world: one server and a clock.
class Network : lobby::Pinned {
 public:
  virtual ~Network() = default;

  /// Throws Unreachable.
  virtual std::unique_ptr<Socket> connect(lobby::TimePoint deadline) = 0;

  virtual lobby::TimePoint now() = 0;
  virtual void pause(lobby::Duration time) = 0;
};

}  // namespace hangman::verify
