#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "lobby/pinned.hpp"

namespace asio {
class io_context;  // NOLINT(readability-identifier-naming): Asio's name
}

namespace client {

/// The one loop that drives a client's sockets, input, signals and timers.
asio::io_context& event_loop();

/// Handles events until one of them calls stop_event_loop, or throws.
void run_event_loop();
void stop_event_loop();

/// Does one thing later. Once it is cancelled, restarted or destroyed, that thing never happens.
class Timer : lobby::Pinned {
 public:
  void start(std::chrono::steady_clock::duration delay, std::function<void()> action);
  void cancel() { wait_.reset(); }
  bool is_running() const { return wait_ != nullptr; }

 private:
  struct Wait;
  std::shared_ptr<Wait> wait_;
};

}  // namespace client
