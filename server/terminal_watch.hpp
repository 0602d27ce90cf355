#pragma once

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>

#include <optional>

#include "server/net/asio_types.hpp"

namespace server {

/// Tells the SIGHUP of a closing terminal, which must not leave a server behind that nobody sees,
/// from one that asks for a reload. Make it before SIGHUP is caught.
class TerminalWatch {
 public:
  explicit TerminalWatch(asio::io_context& io);

  bool has_just_closed();

 private:
  asio::posix::stream_descriptor terminal_;
  std::optional<Clock::time_point> closed_at_;
};

}  // namespace server
