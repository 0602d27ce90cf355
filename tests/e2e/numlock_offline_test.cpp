#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;

/// The bot all but always beats the CPU that picks at random, so it earns a high score.
Command offline_bot(const Scratch& state, const std::string& name) {
  return {"env",
          "XDG_STATE_HOME=" + state.path(),
          program("numlock-client"),
          "--offline",
          "--bot",
          "--difficulty=easy",
          "--name=" + name};
}

TEST(NumLockOffline, TwoAtOnceKeepTheirScoresBesideARunningServers) {
  const Scratch state;
  const RunningServer server{{.config = R"({"numlock": {"port": 0}})", .prepare = [&] {
                                setenv("XDG_STATE_HOME", state.path().c_str(), 1);
                              }}};
  Process ada{offline_bot(state, "Ada")};
  Process bob{offline_bot(state, "Bob")};
  EXPECT_EQ(ada.finish(), 0) << ada.errors();
  EXPECT_EQ(bob.finish(), 0) << bob.errors();
  EXPECT_FALSE(std::filesystem::exists(state.path("hangman-lobby/hiscores.dat")));

  VirtualTerminal later{{program("numlock-client"), "--offline", "--name=Cy"},
                        {"XDG_STATE_HOME=" + state.path()}};
  later.await("Enter/1-3 play");
  EXPECT_EQ(later.shows(" Ada"), ada.output().find("A high score!") != std::string::npos);
  EXPECT_EQ(later.shows(" Bob"), bob.output().find("A high score!") != std::string::npos);
  EXPECT_TRUE(later.shows(" Ada") || later.shows(" Bob"));
  EXPECT_FALSE(later.shows("Versus"));
  later.type("43");
  later.await("Your move");
}

TEST(NumLockOffline, ADamagedScoreFileIsNamedAndLeftAlone) {
  const Scratch state;
  std::filesystem::create_directory(state.path("hangman-lobby"));
  state.write("hangman-lobby/offline-hiscores.dat", "rubbish");
  const Finished game = run(offline_bot(state, "Ada"));
  EXPECT_THAT(game.errors, HasSubstr("offline-hiscores.dat: line 1: "));
  EXPECT_EQ(game.status, 2);
  EXPECT_EQ(state.read("hangman-lobby/offline-hiscores.dat"), "rubbish");
}

TEST(NumLockOffline, IsSuggestedWhenThereIsNoServer) {
  const Scratch state;
  const std::string closed_port = std::to_string(FakeServer{}.port());
  EXPECT_THAT(run({"env", "XDG_STATE_HOME=" + state.path(), program("numlock-client"), "127.0.0.1",
                   closed_port})
                  .errors,
              HasSubstr("To play with no server: numlock-client --offline"));
}

}  // namespace
}  // namespace test
