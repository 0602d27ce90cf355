#pragma once

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>

#include <optional>

#include "server/net/asio_types.hpp"

namespace server {

/// SIGHUP has two meanings: the host asks for a reload, or the server's terminal has closed and the
/// server should end with it. This tells them apart. Construct it before installing a handler for
/// SIGHUP, since it looks at whether nohup has set that signal to be ignored.
class TerminalWatch {
 public:
  explicit TerminalWatch(asio::io_context& io);

  /// True if a SIGHUP that arrives now comes from the closing of the terminal.
  bool explains_sighup();

 private:
  asio::posix::stream_descriptor terminal_;
  std::optional<Clock::time_point> closed_at_;
};

}  // namespace server
