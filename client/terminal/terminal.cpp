#include "client/terminal/terminal.hpp"

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <utility>

#include "client/terminal/columns.hpp"

namespace client {
namespace {

/// How long after Esc more may arrive and make it the start of a key's sequence.
constexpr std::chrono::milliseconds escape_delay{30};

struct Interrupted {
  int signal;
};

bool ends_the_program(int signal) {
  return signal != SIGTSTP && signal != SIGCONT && signal != SIGWINCH;
}

bool is_in_background() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return foreground > 0 && foreground != getpgrp();
}

void await_foreground() {
  while (is_in_background()) {
    std::raise(SIGSTOP);
  }
}

}  // namespace

int run_client(const std::function<void()>& play) {
  adopt_locale();
  try {
    play();
    return 0;
  } catch (const Interrupted& interrupted) {
    std::signal(interrupted.signal, SIG_DFL);
    std::raise(interrupted.signal);
    return 128 + interrupted.signal;
  }
}

void run_until_quit(const std::function<void()>& quit, const std::function<void()>& killed) {
  try {
    run_event_loop();
  } catch (const Interrupted& interrupted) {
    (interrupted.signal == SIGINT ? quit : killed)();
    throw;
  }
  quit();
}

struct Terminal::Sources {
  asio::signal_set signals{event_loop()};
  asio::posix::stream_descriptor input{event_loop(), STDIN_FILENO};
};

Terminal::Terminal(bool is_typed_at, News news)
    : is_typed_at_{is_typed_at}, news_{std::move(news)}, sources_{std::make_unique<Sources>()} {
  if (is_typed_at_) {
    await_foreground();
  }
  // After Ctrl-Z under a wrapper script, the shell may own the terminal before this program has
  // restored its modes. Restoring them then raises SIGTTOU, which would stop it half way.
  std::signal(SIGTTOU, SIG_IGN);
  catch_signals();
  await_signal();
}

Terminal::~Terminal() { sources_->input.release(); }

void Terminal::catch_signals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH}) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_IGN) {  // as under nohup
      sources_->signals.add(number);
      // Only a signal that ends the program should interrupt a blocked write.
      sigaction(number, nullptr, &action);
      action.sa_flags = ends_the_program(number) ? 0 : SA_RESTART;
      sigaction(number, &action, nullptr);
    }
  }
}

void Terminal::await_signal() {
  sources_->signals.async_wait([this](const asio::error_code&, int number) { on_signal(number); });
}

void Terminal::on_signal(int number) {
  if (number == SIGINT && quits_on_ctrl_c()) {
    stop_event_loop();
    return;
  }
  if (ends_the_program(number)) {
    throw Interrupted{number};
  }
  if (number == SIGTSTP || (is_typed_at_ && is_in_background())) {
    release();
    sources_->signals.clear();  // so that a kill ends the program while it is stopped
    std::raise(number == SIGTSTP ? SIGTSTP : SIGSTOP);
    if (is_typed_at_) {
      await_foreground();
    }
    catch_signals();
  }
  await_signal();
  reclaim();
  news_();
}

void Terminal::request_input() {
  if (std::exchange(input_requested_, true)) {
    return;
  }
  // A regular file can always be read, and kqueue would never report its end.
  if (struct stat input{}; fstat(STDIN_FILENO, &input) == 0 && S_ISREG(input.st_mode)) {
    asio::post(event_loop(), [this] { on_readable(); });
    return;
  }
  // Asio turns on O_NONBLOCK, which the user's shell would share, so the flags are put back. The
  // wait's error is ignored: it fails on /dev/null, which is always readable.
  const int flags = fcntl(STDIN_FILENO, F_GETFL);
  sources_->input.async_wait(asio::posix::descriptor_base::wait_read,
                             [this](const asio::error_code&) { on_readable(); });
  fcntl(STDIN_FILENO, F_SETFL, flags);
}

void Terminal::on_readable() {
  input_requested_ = false;
  // The shell may have had the input in the meantime, and then a read would block.
  if (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, 0) <= 0) {
    request_input();
    return;
  }
  std::array<char, 4096> buffer{};
  const auto size = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (size < 0 && (errno == EINTR || errno == EAGAIN)) {
    request_input();
    return;
  }
  take_input({buffer.data(), size > 0 ? static_cast<std::size_t>(size) : 0});
  news_();
}

void Terminal::read_keys(std::string_view bytes) {
  take_keys(key_reader_.feed(bytes));
  escape_delay_.cancel();
  if (key_reader_.holds_escape()) {
    escape_delay_.start(escape_delay, [this] {
      take_keys({key_reader_.take_escape()});
      news_();
    });
  }
}

void Terminal::mark_pastes(bool on) {
  std::fputs(on ? "\x1B[?2004h" : "\x1B[?2004l", stdout);
  std::fflush(stdout);
}

void Terminal::write_out(std::string_view bytes) {
  while (!bytes.empty() && !interrupted_) {
    const auto size = write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(size));
    } else if (errno == EINTR) {
      interrupted_ = true;  // by a signal that ends the program, which is handled next
    } else {
      throw std::system_error{errno, std::generic_category(), "cannot write the output"};
    }
  }
}

}  // namespace client
