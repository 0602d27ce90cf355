#include "config/system/pty_child.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <pty.h>
#else
#include <util.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace config {

PtyChild::PtyChild(std::vector<std::string> command, winsize window,
                   const std::function<void()>& prepare) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& each) { return each.data(); });
  pid_ = forkpty(&terminal_, nullptr, nullptr, &window);
  if (pid_ < 0) {
    throw std::system_error{errno, std::generic_category(), "cannot start the game"};
  }
  if (pid_ == 0) {
    prepare();
    execv(arguments.front(), arguments.data());
    std::perror("cannot start the game");
    _exit(1);
  }
  fcntl(terminal_, F_SETFL, O_NONBLOCK);
}

void PtyChild::resize(winsize window) { ioctl(terminal_, TIOCSWINSZ, &window); }

void PtyChild::ask_to_end() {
  if (pid_ > 0) {
    kill(pid_, SIGTERM);
  }
}

// The child is left for reap, so that its number stays ours until its group has been ended.
bool PtyChild::has_ended() const {
  siginfo_t change{};
  return pid_ < 0 ||
         waitid(P_PID, static_cast<id_t>(pid_), &change, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         change.si_pid != 0;
}

int PtyChild::reap() {
  if (pid_ > 0) {
    kill(pid_, SIGKILL);   // which changes nothing for one that is already exiting
    kill(-pid_, SIGKILL);  // its group, which a new child may not have made yet
    int status = 0;
    while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
    }
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    pid_ = -1;
    close(terminal_);
  }
  return status_;
}

}  // namespace config
