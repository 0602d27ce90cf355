#include "server/ssh/guest_game.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "config/system/network.hpp"

namespace gateway {
namespace {

void confine(const std::string& term, int guest_check) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  constexpr int inherited_check = STDERR_FILENO + 1;
  dup2(guest_check, inherited_check);
  closefrom(inherited_check + 1);

  // There is no shell to come back from Ctrl-Z to.
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_cc[VSUSP] = modes.c_cc[VQUIT] = _POSIX_VDISABLE;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);

  clearenv();
  setenv("TERM", term.c_str(), 1);
  setenv("LC_ALL", "C.UTF-8", 1);
  setenv(config::guest_check_variable, std::to_string(inherited_check).c_str(), 1);
}

}  // namespace

winsize window_of(int columns, int rows) {
  const auto within = [](int given, int usual, int most) {
    return static_cast<unsigned short>(given <= 0 ? usual : std::min(given, most));
  };
  return {within(rows, 24, 200), within(columns, 80, 500), 0, 0};
}

GuestGame::GuestGame(std::vector<std::string> command, const std::string& term, winsize window) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot start the game"};
  }
  guest_check_.reset(ends[0]);
  const config::Descriptor theirs{ends[1]};
  fcntl(guest_check_.get(), F_SETFL, O_NONBLOCK);
  program_.emplace(std::move(command), window, [&] { confine(term, theirs.get()); });
}

}  // namespace gateway
