// What the line view does for a person at a terminal, and not for a pipe.

#include <gmock/gmock.h>

#include <string>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

Command staying_at(const FakeServer& server) {
  return {program("hangman-client"), "127.0.0.1", std::to_string(server.port()), "--two-player",
          "--stay"};
}

/// Ada has found a round's tenth word, and Bob is typing the next.
std::string end_of_a_round() {
  std::string packets = message("@hello") + board("dog") + message("@round 1");
  for (int word = 0; word < 10; ++word) {
    packets += message(word < 3 ? "@played lost 6 yak" : "@played won 0 dog");
  }
  return packets + message("@brought 21 7 0 Ada") + message("@seat 1 undecided Ada") +
         message("@seat 2 undecided Bob") + message("@typing") +
         message("@room phase=resting outcome=won lasts=1 you=1");
}

TEST(LineView, APersonSeesARoundsSummaryAndIsSeenTypingAWord) {
  FakeServer server;
  VirtualTerminal ada{staying_at(server)};
  Peer peer = server.accept();
  peer.read_packet();
  peer.send(end_of_a_round());
  ada.await("Another round? (Y/n):");
  ada.await_screen(
      AllOf(testing::HasSubstr("* Type /help to see the commands\n\nFound 7 of 10 words\n"),
            testing::HasSubstr("Ada: 21 letters found, 7 words solved\n"),
            testing::HasSubstr("* Bob is typing a word")));
  ada.type("/Wrod zebra");
  EXPECT_EQ(peer.read_packet(), "typing on");
  ada.type("\r");
  ada.await("* Not sent: did you mean /word?");
  EXPECT_EQ(peer.read_packet(), "typing off");
  ada.type("\r");
  EXPECT_EQ(peer.read_packet(), "ready");
}

TEST(LineView, ALetterFromAnotherLayoutIsExplainedAndNotSent) {
  FakeServer server;
  VirtualTerminal ada{staying_at(server)};
  Peer peer = server.accept();
  peer.read_packet();
  peer.send(message("Your Turn!") + board("___"));
  ada.await("Letter to guess:");
  ada.type("ж\r");
  ada.await("Switch your keyboard to a Latin layout.");
  ada.type("d\r");
  EXPECT_EQ(peer.read_packet(), "d");
}

TEST(LineView, APipeGetsNoSummaryAtTheEndOfARound) {
  FakeServer server;
  Process ada{staying_at(server)};
  Peer peer = server.accept();
  peer.send(end_of_a_round());
  ada.type("/wrod zebra\nn\n");
  EXPECT_EQ(ada.finish(), 0);
  EXPECT_EQ(ada.output(), R"(d o g
Incorrect Guesses:

Play again? (y/n): /wrod zebra
* Not sent: did you mean /word?
Play again? (y/n): n
)");
}

TEST(LineView, ARefusalsReasonIsOnStderrUnlessThatTerminalShowsItAlready) {
  const RunningServer server;
  const Command refused = server.hangman_client({"--solo", "--list", "nosuch"});
  VirtualTerminal both{refused};
  both.await("On offer: default\nhangman-client: the server refused\n");
  EXPECT_EQ(both.finish(), 1);
  VirtualTerminal errors_only{Command{"sh", "-c", R"("$0" "$@" >/dev/null)"} + refused};
  errors_only.await("the server refused: No such word list. On offer: default\n");
  EXPECT_EQ(errors_only.finish(), 1);
}

}  // namespace
}  // namespace test
