#include "client/hangman/verify/client/trial.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <system_error>
#include <tuple>
#include <utility>

#include "client/hangman/verify/client/transcript.hpp"
#include "client/hangman/verify/limits.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

lobby::TimePoint time_now() { return std::chrono::steady_clock::now(); }

/// Gives the port.
std::uint16_t listen_on_loopback(int listener) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* any_address = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (listener < 0 || bind(listener, any_address, size) != 0 || listen(listener, 1) != 0 ||
      getsockname(listener, any_address, &size) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot listen on 127.0.0.1"};
  }
  fcntl(listener, F_SETFD, FD_CLOEXEC);
  fcntl(listener, F_SETFL, O_NONBLOCK);
  return ntohs(address.sin_port);
}

/// With no echo, all that the terminal shows is the program's own.
void prepare_as_a_shell_would() {
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  setenv("TERM", "dumb", 1);
  for (const int signal : {SIGPIPE, SIGXFSZ, SIGHUP}) {
    std::signal(signal, SIG_DFL);
  }
}

void add_printed(std::string_view output, Account& account) {
  const std::string plain = without_controls(output);
  for (std::string_view rest = plain; !rest.empty();) {
    if (const std::string_view line = text::trim(text::take_until(rest, '\n')); !line.empty()) {
      account.push_back({"Printed", text::shortened(line, 130)});
    }
  }
}

}  // namespace

Trial::Trial(const std::string& command, lobby::TimePoint deadline)
    : deadline_{deadline}, listener_{socket(AF_INET, SOCK_STREAM, 0)}, last_printing_{time_now()} {
  const std::string whole =
      fmt::format("{} 127.0.0.1 {}", text::trim(command), listen_on_loopback(listener_.get()));
  history_.push_back({"Ran", whole});
  program_.emplace(std::vector<std::string>{"/bin/sh", "-c", whole}, winsize{24, 80, 0, 0},
                   prepare_as_a_shell_would);
}

bool Trial::await(const std::function<bool()>& condition, lobby::Duration time) {
  const lobby::TimePoint until = time_now() + time;
  vain_wait_ = {};
  while (!condition()) {
    if (time_now() >= deadline_) {
      throw Stopped{fmt::format("its {} s ran out", limit::whole_check.count())};
    }
    if (is_over() || time_now() >= until) {
      vain_wait_ = time;
      return false;
    }
    poll_once();
  }
  return true;
}

void Trial::poll_once() {
  constexpr int tick_ms = 5;  // no descriptor tells of the program's end
  std::array<pollfd, 3> watched{{{is_terminal_open_ ? program_->terminal() : -1, POLLIN, 0},
                                 {is_socket_open_ ? socket_.get() : -1, POLLIN, 0},
                                 {is_connected() ? -1 : listener_.get(), POLLIN, 0}}};
  poll(watched.data(), watched.size(), tick_ms);
  const bool has_ended = program_->has_ended();
  while (read_terminal() && !is_flooding()) {
  }
  if (!is_connected()) {
    socket_.reset(accept(listener_.get(), nullptr, nullptr));
    if (constexpr int yes = 1; is_connected()) {
      is_socket_open_ = true;
      fcntl(socket_.get(), F_SETFL, O_NONBLOCK);
      setsockopt(socket_.get(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    }
  }
  read_socket();  // after the terminal, so that what was sent before a prompt is seen with it
  if (has_ended) {
    status_ = program_->reap();
  }
}

bool Trial::read_terminal() {
  std::array<char, 4096> block{};
  const auto size = read(program_->terminal(), block.data(), block.size());
  if (size <= 0) {
    is_terminal_open_ = size < 0 && errno == EAGAIN;
    return false;
  }
  output_.append(block.data(), static_cast<std::size_t>(size));
  last_printing_ = time_now();
  return true;
}

void Trial::read_socket() {
  std::array<char, 4096> block{};
  const auto size = read(socket_.get(), block.data(), block.size());
  if (size <= 0) {
    is_socket_open_ = size < 0 && errno == EAGAIN;
    return;
  }
  const std::string_view bytes{block.data(), static_cast<std::size_t>(size)};
  received_ += bytes;
  received_in_all_ += bytes.size();
  record_output();
  const std::string shown =
      trace::hex(bytes, 12) + (size > 12 ? fmt::format(" ({} bytes)", size) : "");
  // How a packet was cut into sends is no fault, and would only distract.
  if (Line& last = history_.back(); last.label == "Came" && last.text.size() < 12) {
    last.text += " " + shown;
  } else {
    history_.push_back({"Came", shown});
  }
}

void Trial::record_output() {
  add_printed(std::string_view{output_}.substr(std::exchange(recorded_, output_.size())), history_);
}

// A write fails only if the client has gone, which the next wait finds.
void Trial::type(std::string_view line) {
  if (!is_over()) {
    record_output();
    history_.push_back({"Typed", std::string{line}});
    const std::string keys = std::string{line} + '\n';
    std::ignore = write(program_->terminal(), keys.data(), keys.size());
  }
}

void Trial::send(const std::vector<std::string>& packets, lobby::Duration gap) {
  if (is_over()) {
    return;
  }
  record_output();
  std::string bytes;
  for (const std::string& packet : packets) {
    history_.push_back({"Sent", trace::packet(packet)});
    bytes += packet;
  }
  const std::size_t piece = gap == lobby::Duration::zero() ? bytes.size() : 1;
  for (std::size_t at = 0; at < bytes.size(); at += piece) {
    std::ignore = write(socket_.get(), &bytes[at], piece);
    await([] { return false; }, gap);
  }
}

void Trial::close() {
  if (!is_over()) {
    record_output();
    history_.push_back({"Sent", "a close"});
    shutdown(socket_.get(), SHUT_WR);
  }
}

std::string Trial::take_received() { return std::exchange(received_, {}); }

std::string Trial::printed() const {
  return without_controls(std::string_view{output_}.substr(mark_));
}

lobby::Duration Trial::time_since_printing() const { return time_now() - last_printing_; }

bool Trial::was_killed() const { return status_ > 128 && status_ < 128 + NSIG; }

bool Trial::is_flooding() const {
  return output_.size() > limit::bytes || received_in_all_ > limit::bytes;
}

Account Trial::account() const {
  constexpr std::ptrdiff_t most_lines = 9;
  Account account = history_;
  // Of a flood, the beginning says more than the end.
  add_printed(std::string_view{output_}.substr(recorded_, is_flooding() ? 120 : output_.size()),
              account);
  if (std::ssize(account) > most_lines) {
    account.erase(account.begin(), account.end() - most_lines);
  }
  if (is_flooding()) {
    account.push_back({"Then", fmt::format("it {} without end, and was stopped after {} KiB",
                                           output_.size() > limit::bytes ? "printed" : "sent",
                                           limit::bytes / 1024)});
  } else if (was_killed()) {
    account.push_back({"Then", fmt::format("it was killed: {}", strsignal(*status_ - 128))});
  } else if (status_) {
    account.push_back({"Then", fmt::format("it ended, with status {}", *status_)});
  } else if (vain_wait_ >= limit::moment) {
    account.push_back({"Then", fmt::format("it was still running after {:g} s",
                                           std::chrono::duration<double>{vain_wait_}.count())});
  }
  return account;
}

}  // namespace hangman::verify
