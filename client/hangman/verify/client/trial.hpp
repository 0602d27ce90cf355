#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/findings.hpp"
#include "config/system/descriptor.hpp"
#include "config/system/pty_child.hpp"
#include "lobby/time.hpp"

namespace hangman::verify {

/// One run of a client, with the checker as both its server and its terminal.
class Trial {
 public:
  /// Adds the host and port to `command`, and gives it to the shell. All waiting ends at
  /// `deadline`. Throws std::system_error.
  Trial(const std::string& command, lobby::TimePoint deadline);

  /// False if the time runs out, or the run is over, before `condition` holds. Throws Stopped.
  bool await(const std::function<bool()>& condition, lobby::Duration time);

  /// Types a line.
  void type(std::string_view line);

  /// Sends whole packets, at once or with a pause after each byte.
  void send(const std::vector<std::string>& packets, lobby::Duration gap = {});

  /// Ends our side of the connection. The client may still send.
  void close();

  bool is_connected() const { return socket_.get() >= 0; }

  /// What the client has sent since it was last taken.
  const std::string& received() const { return received_; }
  std::string take_received();

  /// What it has printed since the mark, without colours and carriage returns.
  std::string printed() const;
  void mark() { mark_ = output_.size(); }
  void forget_the_mark() { mark_ = 0; }
  lobby::Duration time_since_printing() const;

  /// The exit status as a shell gives it, once the program has ended.
  std::optional<int> status() const { return status_; }
  bool was_killed() const;
  bool is_flooding() const;
  bool is_over() const { return status_ || is_flooding(); }

  /// The last few things that happened.
  Account account() const;

 private:
  void poll_once();
  bool read_terminal();
  void read_socket();
  void record_output();

  lobby::TimePoint deadline_;
  config::Descriptor listener_;
  config::Descriptor socket_;
  std::optional<config::PtyChild> program_;
  bool is_terminal_open_ = true;
  bool is_socket_open_ = false;
  std::optional<int> status_;

  std::string output_;
  std::size_t mark_ = 0;
  std::size_t recorded_ = 0;  // how much of the output is in the history
  lobby::TimePoint last_printing_;
  std::string received_;
  std::size_t received_in_all_ = 0;
  Account history_;
  lobby::Duration vain_wait_{};  // of the last wait, if it ran out
};

}  // namespace hangman::verify
