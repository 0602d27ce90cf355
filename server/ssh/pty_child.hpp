#pragma once

#include <sys/ioctl.h>
#include <sys/types.h>

#include <string>
#include <vector>

#include "lobby/pinned.hpp"

namespace gateway {

/// A window as a guest gives it, within the limits of 500 columns and 200 rows.
winsize window_of(int columns, int rows);

/// A program on a pseudo-terminal of its own, with no variable but TERM, the character set and
/// config::guest_check_variable. It ends with this object, or with this process.
class PtyChild : lobby::Pinned {
 public:
  /// Throws std::system_error.
  PtyChild(std::vector<std::string> command, const std::string& term, winsize window);
  ~PtyChild() { reap(); }

  /// Non-blocking. Reading it fails with EIO once the program has ended.
  int terminal() const { return terminal_; }
  void resize(winsize window);

  /// Non-blocking. Our end of the socket on which the program asks whether the guest is there.
  int guest_check() const { return guest_check_; }

  /// Sends SIGTERM, which lets the program restore the guest's terminal before it ends.
  void ask_to_end();

  /// Ends the program if it is still there, and gives its status as a shell would.
  int reap();

 private:
  int terminal_ = -1;
  int guest_check_ = -1;
  pid_t pid_ = -1;
  int status_ = 0;
};

}  // namespace gateway
