#include "tests/support/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <system_error>
#include <thread>

namespace test {

Descriptor::Descriptor(int fd) : fd_{fd} {
  static const auto ignoring_broken_pipes = std::signal(SIGPIPE, SIG_IGN);
  if (fd < 0 || ignoring_broken_pipes == SIG_ERR) {
    throw std::system_error{errno, std::generic_category(), "no descriptor"};
  }
  fcntl(fd, F_SETFD, FD_CLOEXEC);
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  close();
  fd_ = std::exchange(other.fd_, -1);
  return *this;
}

void Descriptor::close() {
  if (is_open()) {
    ::close(std::exchange(fd_, -1));
  }
}

std::string Descriptor::read() const {
  std::array<char, 4096> buffer{};
  errno = 0;
  const auto size = ::read(fd_, buffer.data(), buffer.size());
  return {buffer.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

bool Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto size = ::write(fd_, bytes.data(), bytes.size());
    if (size < 0) {
      return false;
    }
    bytes.remove_prefix(static_cast<std::size_t>(size));
  }
  return true;
}

Pipe make_pipe() {
  std::array<int, 2> ends{-1, -1};
  if (pipe(ends.data()) != 0) {
    throw std::system_error{errno, std::generic_category(), "no pipe"};
  }
  return {Descriptor{ends[0]}, Descriptor{ends[1]}};
}

std::chrono::milliseconds Patience::time_left(std::string_view waiting_for) const {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(end_ - std::chrono::steady_clock::now());
  if (left.count() <= 0) {
    throw std::runtime_error{"gave up waiting for " + std::string{waiting_for}};
  }
  return left;
}

void Patience::wait(std::span<pollfd> watched, std::string_view waiting_for) const {
  for (int ready = 0; ready <= 0;) {
    ready = poll(watched.data(), static_cast<nfds_t>(watched.size()),
                 static_cast<int>(time_left(waiting_for).count()));
  }
}

void Patience::wait_until(const std::function<bool()>& condition,
                          std::string_view waiting_for) const {
  while (!condition()) {
    time_left(waiting_for);
    std::this_thread::yield();
  }
}

void Patience::wait_to_read(int fd, std::string_view waiting_for) const {
  pollfd watched{fd, POLLIN, 0};
  wait({&watched, 1}, waiting_for);
}

}  // namespace test
