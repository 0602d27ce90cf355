#include "client/net/event_loop.hpp"

#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>

#include <utility>

namespace client {

asio::io_context& event_loop() {
  // Never destroyed, because that would wait for a name lookup, which nothing can cut short.
  static auto* const loop = new asio::io_context;
  return *loop;
}

void run_event_loop() {
  event_loop().run();
  event_loop().restart();
}

void stop_event_loop() { event_loop().stop(); }

struct Timer::Wait {
  asio::steady_timer timer{event_loop()};
};

void Timer::start(std::chrono::steady_clock::duration delay, std::function<void()> action) {
  wait_ = std::make_shared<Wait>();
  wait_->timer.expires_after(delay);
  // Asio can report success for a cancelled timer, so the weak pointer decides, not the error code.
  wait_->timer.async_wait(
      [this, wanted = std::weak_ptr{wait_}, action = std::move(action)](const asio::error_code&) {
        if (!wanted.expired()) {
          cancel();
          action();
        }
      });
}

}  // namespace client
