#include "server/ssh/pty_child.hpp"

#include <fcntl.h>
#include <pty.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <utility>

namespace gateway {
namespace {

[[noreturn]] void become(std::vector<std::string> command, const std::string& term) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  closefrom(STDERR_FILENO + 1);

  // There is no shell to come back from Ctrl-Z to, and Ctrl-S would look like a hang.
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_cc[VSUSP] = modes.c_cc[VQUIT] = _POSIX_VDISABLE;
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);

  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& each) { return each.data(); });
  std::array<std::string, 2> variables{"TERM=" + term, "LC_ALL=C.UTF-8"};
  const std::array<char*, 3> environment{variables[0].data(), variables[1].data(), nullptr};
  execve(command.front().c_str(), arguments.data(), environment.data());
  std::perror("cannot start the game");
  _exit(1);
}

}  // namespace

winsize window_of(int columns, int rows) {
  const auto within = [](int given, int usual, int most) {
    return static_cast<unsigned short>(given <= 0 ? usual : std::min(given, most));
  };
  return {within(rows, 24, 200), within(columns, 80, 500), 0, 0};
}

PtyChild::PtyChild(std::vector<std::string> command, const std::string& term, winsize window)
    : pid_{forkpty(&terminal_, nullptr, nullptr, &window)} {
  if (pid_ < 0) {
    throw std::system_error{errno, std::generic_category(), "cannot start the game"};
  }
  if (pid_ == 0) {
    become(std::move(command), term);
  }
  fcntl(terminal_, F_SETFL, O_NONBLOCK);
}

void PtyChild::resize(winsize window) { ioctl(terminal_, TIOCSWINSZ, &window); }

void PtyChild::ask_to_end() {
  if (pid_ > 0) {
    kill(pid_, SIGTERM);
  }
}

int PtyChild::reap() {
  if (pid_ > 0) {
    kill(pid_, SIGKILL);  // which changes nothing for one that is already exiting
    int status = 0;
    while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
    }
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    pid_ = -1;
    close(terminal_);
  }
  return status_;
}

}  // namespace gateway
