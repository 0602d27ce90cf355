#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/time.hpp"

namespace server {

/// A connection's unsent bytes, and the pauses between its packets.
class Outbox {
 public:
  /// Far more than any game sends to a client that reads.
  static constexpr std::size_t max_bytes = std::size_t{64} * 1024;

  /// Queues `packet`, `gap` after any packet that is still queued. False if it does not fit.
  bool push(std::string_view packet, lobby::Duration gap);

  bool empty() const { return bytes_.empty(); }

  /// The bytes up to the next pause. The outbox must not be empty.
  std::string_view next_write() const { return everything().substr(0, writes_.front().size); }
  std::string_view everything() const { return bytes_; }

  /// Drops the first `count` bytes of next_write. Returns how long to wait before writing more.
  lobby::Duration mark_written(std::size_t count);

 private:
  struct Write {
    std::size_t size = 0;
    lobby::Duration pause_after{};
  };

  std::string bytes_;
  std::vector<Write> writes_;
};

}  // namespace server
