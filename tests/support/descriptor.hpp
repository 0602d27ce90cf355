#pragma once

#include <poll.h>

#include <chrono>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace test {

/// Owns a file descriptor, which the programs that a test starts do not inherit.
class Descriptor {
 public:
  Descriptor() = default;

  /// Throws if `fd` is a failed call's -1.
  explicit Descriptor(int fd);
  Descriptor(Descriptor&& other) noexcept : fd_{std::exchange(other.fd_, -1)} {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor() { close(); }

  int get() const { return fd_; }
  bool is_open() const { return fd_ >= 0; }
  void close();

  /// One read. Empty at the end of the stream, and on an error, which is left in errno.
  std::string read() const;

  /// False if the other end would not take it all.
  bool write(std::string_view bytes) const;

 private:
  int fd_ = -1;
};

struct Pipe {
  Descriptor read;
  Descriptor write;
};

Pipe make_pipe();

/// Bounds a wait, so that a test that would hang fails instead. No passing test uses it up.
class Patience {
 public:
  explicit Patience(std::chrono::seconds limit = std::chrono::seconds{30})
      : end_{std::chrono::steady_clock::now() + limit} {}

  /// Returns when one of `watched` is ready. Throws, quoting `waiting_for`, if time runs out.
  void wait(std::span<pollfd> watched, std::string_view waiting_for) const;
  void wait_to_read(int fd, std::string_view waiting_for) const;

  /// Throws, quoting `waiting_for`, if the time has run out.
  std::chrono::milliseconds time_left(std::string_view waiting_for) const;

  /// Polls `condition`, for the rare change that makes no descriptor ready.
  void wait_until(const std::function<bool()>& condition, std::string_view waiting_for) const;

 private:
  std::chrono::steady_clock::time_point end_;
};

}  // namespace test
