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
      port{await_port(process, "Hangman")} {}

RunningServer::~RunningServer() {
  if (!process.child().reaped()) {
    process.child().signal(SIGINT);
    EXPECT_NO_THROW(EXPECT_EQ(process.finish(), 0) << process.errors());
  }
}

Command RunningServer::hangman_client(const Command& arguments) const {
  return Command{program("hangman-client"), "127.0.0.1", std::to_string(port)} + arguments;
}

}  // namespace test
