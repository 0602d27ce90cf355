#pragma once

#include <sys/ioctl.h>

#include <optional>
#include <string>
#include <vector>

#include "config/system/descriptor.hpp"
#include "config/system/pty_child.hpp"

namespace gateway {

/// A window as a guest gives it, within the limits of 500 columns and 200 rows.
winsize window_of(int columns, int rows);

/// A guest's client, with no variable but TERM, the character set and config::guest_check_variable.
/// It ends with this object, or with this process.
class GuestGame {
 public:
  /// Throws std::system_error.
  GuestGame(std::vector<std::string> command, const std::string& term, winsize window);

  config::PtyChild& program() { return *program_; }

  /// Non-blocking. Our end of the socket on which the program asks whether the guest is there.
  int guest_check() const { return guest_check_.get(); }

 private:
  config::Descriptor guest_check_;
  std::optional<config::PtyChild> program_;
};

}  // namespace gateway
