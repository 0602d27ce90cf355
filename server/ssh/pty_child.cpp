#include "server/ssh/pty_child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <pty.h>
#include <sys/prctl.h>
#include <sys/socket.h>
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

#include "config/system/network.hpp"

namespace gateway {
namespace {

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& each) { return each.data(); });
  return pointers;
}

[[noreturn]] void execute(std::vector<std::string> command, const std::string& term,
                          int guest_check) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  constexpr int inherited_check = STDERR_FILENO + 1;
  dup2(guest_check, inherited_check);
  closefrom(inherited_check + 1);

  // There is no shell to come back from Ctrl-Z to, and Ctrl-S would look like a hang.
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_cc[VSUSP] = modes.c_cc[VQUIT] = _POSIX_VDISABLE;
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);

  std::vector<std::string> variables{
      "TERM=" + term, "LC_ALL=C.UTF-8",
      fmt::format("{}={}", config::guest_check_variable, inherited_check)};
  execve(command.front().c_str(), null_terminated(command).data(),
         null_terminated(variables).data());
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

PtyChild::PtyChild(std::vector<std::string> command, const std::string& term, winsize window) {
  std::array<int, 2> check_ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, check_ends.data()) == 0) {
    pid_ = forkpty(&terminal_, nullptr, nullptr, &window);
  }
  if (pid_ < 0) {
    throw std::system_error{errno, std::generic_category(), "cannot start the game"};
  }
  if (pid_ == 0) {
    execute(std::move(command), term, check_ends[1]);
  }
  close(check_ends[1]);
  guest_check_ = check_ends[0];
  fcntl(guest_check_, F_SETFL, O_NONBLOCK);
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
    close(guest_check_);
  }
  return status_;
}

}  // namespace gateway
