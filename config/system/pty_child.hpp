#pragma once

#include <sys/ioctl.h>
#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "lobby/pinned.hpp"

namespace config {

/// A program on a pseudo-terminal of its own. It ends with this object, and so do the programs that
/// it has started, unless they have left its process group.
class PtyChild : lobby::Pinned {
 public:
  /// `command` begins with the program's path. `prepare` runs in the child, on its terminal, before
  /// the program does. Throws std::system_error.
  PtyChild(std::vector<std::string> command, winsize window, const std::function<void()>& prepare);
  ~PtyChild() { reap(); }

  /// Non-blocking. It can no longer be read once the program has ended.
  int terminal() const { return terminal_; }
  void resize(winsize window);

  /// Sends SIGTERM, which lets the program restore the terminal before it ends.
  void ask_to_end();

  bool has_ended() const;

  /// Ends the program if it is still there, and gives its status as a shell would.
  int reap();

 private:
  int terminal_ = -1;
  pid_t pid_ = -1;
  int status_ = 0;
};

}  // namespace config
