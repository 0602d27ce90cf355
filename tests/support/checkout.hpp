#pragma once

#include <cstdint>
#include <string>

#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"

namespace test {

/// A checkout that is built already, on a machine with no package manager and only the tools that
/// every system has. ./run is the real one and runs under dash. The programs are real too, but each
/// is reached through a script that moves it to a free port on loopback.
class Checkout {
 public:
  Checkout();

  /// The command line for typing `text` in the checkout.
  Command typed(const std::string& text) const;

  /// Puts a program of the machine's on the PATH, or skips the test if there is none.
  void add_tool(const std::string& name, const std::string& package) const;

  /// Puts a shell script on the PATH, and in the place of the built program of that name.
  void write_script(const std::string& name, const std::string& body) const;
  void remove_script(const std::string& name) const;

  /// Waits for the server's port, and has hangman-client connect there.
  std::uint16_t point_clients_at(Process& server) const;

  Scratch folder;
};

}  // namespace test
