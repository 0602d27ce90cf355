#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/skip.hpp"

namespace test {

/// The real ssh client for a gateway on loopback, with nothing of the user's: no config, key or
/// agent.
inline Command ssh_command(std::uint16_t port, const std::string& login,
                           const Command& options = {}, const Command& command = {}) {
  return Command{installed("ssh", "openssh-client"),
                 "-F",
                 "none",
                 "-p",
                 std::to_string(port),
                 "-l",
                 login,
                 "-o",
                 "BatchMode=yes",
                 "-o",
                 "StrictHostKeyChecking=no",
                 "-o",
                 "UserKnownHostsFile=/dev/null",
                 "-o",
                 "GlobalKnownHostsFile=/dev/null",
                 "-o",
                 "IdentityFile=none",
                 "-o",
                 "IdentityAgent=none",
                 "-o",
                 "LogLevel=ERROR"} +
         options + Command{"--", "127.0.0.1"} + command;
}

/// The real gateway on a free loopback port, with `state` for its state folder.
struct RunningGateway {
  RunningGateway(const Scratch& state, const Command& arguments)
      : process{Command{program("lobby-ssh"), "0"} + arguments,
                [&state] { setenv("XDG_STATE_HOME", state.path().c_str(), 1); }},
        port{await_port(process, "SSH")} {}

  Process process;
  std::uint16_t port;
};

}  // namespace test
