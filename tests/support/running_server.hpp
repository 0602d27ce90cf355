#pragma once

#include <cstdint>
#include <string>

#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"

namespace test {

struct ServerSetup {
  std::string words = "dog";
  std::string config = "{}";
  Command arguments{};
  std::function<void()> prepare = [] {};
};

/// The real server on a free loopback port, with its files in a scratch folder. Unless the test
/// has ended it, the destructor does, and expects status 0, so a sanitizer's report fails the test.
class RunningServer {
 public:
  explicit RunningServer(const ServerSetup& setup = {});
  ~RunningServer();

  // The clients' commands for this server.
  Command hangman_client(const Command& arguments = {}) const;
  Command numlock_client(const Command& arguments = {}) const;

  Scratch folder;
  Process process;
  std::uint16_t port = 0;
  std::uint16_t numlock_port = 0;  // 0 unless the config has a numlock section
};

}  // namespace test
