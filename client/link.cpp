#include "client/link.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "client/signals.hpp"

namespace client {
namespace {

using std::chrono::milliseconds;

struct Ready {
  bool signal = false;
  bool input = false;
  bool server = false;
};

/// Deals with a signal itself. A negative `server` is not watched.
Ready wait_for_events(Terminal& terminal, int server, std::optional<milliseconds> limit) {
  std::array<pollfd, 3> watched{{{signal_descriptor(), POLLIN, 0},
                                 {terminal.wants_input() ? STDIN_FILENO : -1, POLLIN, 0},
                                 {server, POLLIN, 0}}};
  const int count =
      poll(watched.data(), watched.size(), limit ? static_cast<int>(limit->count()) : -1);
  if (count < 0 && errno != EINTR) {
    throw std::system_error{errno, std::generic_category(), "cannot wait for input"};
  }
  if (count >= 0 && watched[0].revents == 0) {
    return {.input = watched[1].revents != 0, .server = watched[2].revents != 0};
  }
  if (take_signal() == Signal::suspend) {
    terminal.release();
    suspend_program();
  }
  terminal.redraw();
  return {.signal = true};
}

}  // namespace

void wait_for_player(Terminal& terminal) {
  if (wait_for_events(terminal, -1, std::nullopt).input) {
    terminal.read_input();
  }
}

Link::Link(const Endpoint& endpoint, Conversation& conversation)
    : connection_{endpoint}, conversation_{conversation} {}

bool Link::wait(Terminal& terminal, std::optional<milliseconds> limit) {
  if (const std::string output = conversation_.take_output(); !output.empty()) {
    connection_.send(output);
    silent_since_ = Clock::now();
  }
  const auto patience = conversation_.patience();
  if (patience) {
    const auto left = std::chrono::ceil<milliseconds>(silent_since_ + *patience - Clock::now());
    limit = std::clamp(left, milliseconds{0}, limit.value_or(*patience));
  }
  const Ready ready = wait_for_events(terminal, connection_.descriptor(), limit);
  if (ready.input && !(ready.server && server_goes_next_)) {
    server_goes_next_ = true;  // endless input must not shut the server out
    terminal.read_input();
  } else if (ready.server) {
    server_goes_next_ = false;
    silent_since_ = Clock::now();
    const auto [bytes, network_error] = connection_.receive();
    if (!bytes.empty()) {
      conversation_.receive(bytes);
    } else if (network_error.empty()) {
      conversation_.server_closed();
    } else {
      conversation_.network_failed(network_error);
    }
  } else if (!ready.signal && patience && Clock::now() >= silent_since_ + *patience) {
    conversation_.server_stalled();
  }
  return ready.signal || ready.input || ready.server;
}

void Link::throw_if_failed() const {
  if (conversation_.failure()) {
    throw std::runtime_error{*conversation_.failure()};
  }
}

}  // namespace client
