#include <gmock/gmock.h>

#include <array>
#include <cstdint>
#include <string>

#include "lobby/hangman/packets.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"

namespace test::verify {
namespace {

using testing::HasSubstr;

Command checker_of(std::uint16_t port) {
  return {program("hangman-client"), "127.0.0.1", std::to_string(port), "--verify"};
}

TEST(VerifyOverTcp, OurServerPassesOnItsDefaults) {
  Process server{{program("lobby-server"), "0"}};
  const Finished check = run(checker_of(await_port(server, "Hangman")));
  EXPECT_EQ(check.status, 0);
  EXPECT_THAT(check.output, HasSubstr("ok           2.1  The sixth miss loses"));
  EXPECT_THAT(check.output, HasSubstr("ok           2.1  A fourth gets"));
  EXPECT_THAT(check.output, HasSubstr("are paired"));
  EXPECT_THAT(check.errors, HasSubstr("Playing three at once"));
}

TEST(VerifyOverTcp, OurServerFailsIfItsHostAllowsFewerMissesAndWords) {
  const RunningServer server{
      {.words = "tee\ntree\ntrees", .config = R"({"hangman": {"max_misses": 5}})"}};
  const Finished check = run(checker_of(server.port));
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.output, HasSubstr("FAIL         2.1  The sixth miss loses"));
  EXPECT_THAT(check.output, HasSubstr("FAIL         2.1  There are at least 15 words"));
  EXPECT_THAT(check.output, HasSubstr(" 2 failed"));
}

TEST(VerifyOverTcp, AResetInMidGameIsAClose) {
  FakeServer server;
  Process checker{checker_of(server.port())};
  Peer peer = server.accept();
  EXPECT_EQ(peer.read(1), std::string(1, '\0'));
  peer.send(hangman::encode(hangman::Board{"________", ""}));
  std::array others{server.accept(), server.accept()};
  for (Peer& other : others) {
    other.close();
  }
  EXPECT_EQ(peer.read(2), hangman::encode_message("o"));
  peer.reset();
  EXPECT_EQ(checker.finish(), 1);
  EXPECT_THAT(checker.output(), HasSubstr("Came       a close\n"));
}

TEST(VerifyOverTcp, AServerThatNeverAnswersFailsOnlyTheStart) {
  const FakeServer server;
  const Finished check = run(checker_of(server.port()));
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.output, HasSubstr("Came       no packet for 3 s\n"));
  EXPECT_THAT(check.output, HasSubstr("0 ok, 1 failed, 20 not checked, 0 warnings."));
}

TEST(VerifyOverTcp, WithNothingListeningThereIsNoReport) {
  std::uint16_t port = 0;
  Descriptor held;
  for (int attempt = 0; attempt < 10 && !held.is_open(); ++attempt) {
    port = FakeServer{}.port();
    held = hold_port(port, Peer::Family::v4);
  }
  ASSERT_TRUE(held.is_open());
  const Finished check = run(checker_of(port));
  EXPECT_EQ(check.status, 1);
  EXPECT_EQ(check.output, "");
  EXPECT_THAT(check.errors, HasSubstr("Connection refused; start your server first"));
}

}  // namespace
}  // namespace test::verify
