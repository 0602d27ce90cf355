#include "tests/support/running_server.hpp"

#include <gtest/gtest.h>

#include <csignal>

namespace test {

RunningServer::RunningServer(const ServerSetup& setup)
    : process{Command{program("lobby-server"), "0", "--words",
                      folder.write("words.txt", setup.words), "--config",
                      folder.write("server.json", setup.config)} +
                  setup.arguments,
              setup.prepare},
      port{await_port(process, "Hangman")},
      numlock_port{setup.config.find("numlock") == std::string::npos
                       ? std::uint16_t{0}
                       : await_port(process, "NumLock")} {}

RunningServer::~RunningServer() {
  if (!process.child().reaped()) {
    process.child().signal(SIGINT);
    EXPECT_NO_THROW(EXPECT_EQ(process.finish(), 0) << process.errors());
  }
}

Command RunningServer::hangman_client(const Command& arguments) const {
  return Command{program("hangman-client"), "127.0.0.1", std::to_string(port)} + arguments;
}

Command RunningServer::numlock_client(const Command& arguments) const {
  return Command{program("numlock-client"), "127.0.0.1", std::to_string(numlock_port)} + arguments;
}

}  // namespace test
