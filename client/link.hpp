#pragma once

#include <chrono>
#include <optional>

#include "client/connection.hpp"
#include "client/conversation.hpp"
#include "client/terminal.hpp"

namespace client {

/// Waits for the keyboard or a signal, and passes it to `terminal`.
void wait_for_player(Terminal& terminal);

/// Carries a conversation over a connection.
class Link {
 public:
  /// Connects. Throws std::runtime_error.
  Link(const Endpoint& endpoint, Conversation& conversation);

  /// Sends what the conversation has to say, waits for the server, the keyboard or a signal, and
  /// passes on what came. False if `limit` went by with nothing.
  ///
  /// Input and news from the server come in separate calls, input first, so that a view knows the
  /// state in which something was typed.
  bool wait(Terminal& terminal, std::optional<std::chrono::milliseconds> limit = std::nullopt);

  /// Throws std::runtime_error if the conversation has failed.
  void throw_if_failed() const;

 private:
  using Clock = std::chrono::steady_clock;

  Connection connection_;
  Conversation& conversation_;
  Clock::time_point silent_since_ = Clock::now();
  bool server_goes_next_ = false;
};

}  // namespace client
