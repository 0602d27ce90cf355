#include "client/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace client {
namespace {

struct Interrupted {
  int signal;
};

std::array<int, 2> signal_pipe{-1, -1};

void note_signal(int number) {
  const int saved = errno;
  const auto byte = static_cast<unsigned char>(number);
  [[maybe_unused]] const auto ignored = write(signal_pipe[1], &byte, 1);
  errno = saved;
}

void catch_signal(int number) {
  struct sigaction action{};
  sigaction(number, nullptr, &action);
  if (action.sa_handler != SIG_IGN) {  // as under nohup
    action.sa_handler = note_signal;
    // Only a signal that ends the program should interrupt a blocked write.
    action.sa_flags = number == SIGWINCH || number == SIGCONT || number == SIGTSTP ? SA_RESTART : 0;
    sigaction(number, &action, nullptr);
  }
}

void raise_uncaught(int number) {
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

int with_signal_events(const std::function<int()>& body) {
  if (pipe2(signal_pipe.data(), O_NONBLOCK | O_CLOEXEC) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot make a pipe"};
  }
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH}) {
    catch_signal(number);
  }
  // When a script that started us stops first, the shell has the terminal before we have put it
  // back. Taking it, on the other hand, waits in await_foreground.
  std::signal(SIGTTOU, SIG_IGN);
  try {
    return body();
  } catch (const Interrupted& interrupted) {
    raise_uncaught(interrupted.signal);
    return 128 + interrupted.signal;
  }
}

int signal_descriptor() { return signal_pipe[0]; }

Signal take_signal() {
  unsigned char number = 0;
  if (read(signal_pipe[0], &number, 1) != 1) {
    return Signal::none;
  }
  if (number == SIGTSTP) {
    return Signal::suspend;
  }
  if (number == SIGCONT || number == SIGWINCH) {
    return Signal::redraw;
  }
  throw Interrupted{number};
}

void suspend_program() {
  raise_uncaught(SIGTSTP);
  catch_signal(SIGTSTP);
}

void await_foreground() {
  for (;;) {
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    if (foreground <= 0 || foreground == getpgrp()) {
      return;
    }
    while (take_signal() != Signal::none) {
    }
    std::raise(SIGSTOP);
  }
}

}  // namespace client
