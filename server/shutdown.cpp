#include "server/shutdown.hpp"

namespace server {
namespace {

// How long clients get to take their last message and close.
constexpr std::chrono::milliseconds closing_after_drain{1000};
constexpr std::chrono::milliseconds closing_at_once{200};

}  // namespace

void Shutdown::drain(lobby::Duration limit) {
  stage_ = Stage::draining;
  if (limit > lobby::Duration::zero()) {
    timer_.expires_after(limit);
    timer_.async_wait([this](const asio::error_code& cancelled) {
      if (!cancelled) {
        dismiss_everyone();
      }
    });
  }
  transport_.after_each_event([this] { advance(); });
  transport_.handle([this] { transport_.lobby().drain(transport_.now()); });
}

void Shutdown::now() {
  close_within(closing_at_once);
  transport_.after_each_event([this] { advance(); });
  dismiss_everyone();
}

void Shutdown::dismiss_everyone() {
  transport_.handle([this] { transport_.lobby().dismiss_everyone(transport_.now()); });
}

void Shutdown::advance() {
  if (transport_.connections() == 0) {
    io_.stop();
  } else if (stage_ == Stage::draining && transport_.lobby().census().players == 0) {
    close_within(closing_after_drain);
  }
}

void Shutdown::close_within(lobby::Duration limit) {
  // More signals may bring the end nearer, but never put it off.
  if (std::exchange(stage_, Stage::closing) == Stage::closing &&
      timer_.expiry() < Clock::now() + limit) {
    return;
  }
  timer_.expires_after(limit);
  timer_.async_wait([this](const asio::error_code& cancelled) {
    if (!cancelled) {
      transport_.stop_lingering();
      io_.stop();
    }
  });
}

}  // namespace server
