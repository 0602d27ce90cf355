// The real programs over a link that drops.

#include <gmock/gmock.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <list>
#include <thread>
#include <vector>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;

/// Carries connections to a port. While it is cut, it closes them all.
class CuttableRelay {
 public:
  explicit CuttableRelay(std::uint16_t to) : to_{to} {}
  ~CuttableRelay() {
    is_done_ = true;
    thread_.join();
  }

  void cut() { is_cut_ = true; }
  void mend(std::uint16_t to) {
    to_ = to;
    is_cut_ = false;
  }

  Command client(const Command& arguments) const {
    return Command{program("hangman-client"), "127.0.0.1", std::to_string(front_.port())} +
           arguments;
  }

 private:
  /// False once `from` has ended.
  static bool pass_on(const Peer& from, Peer& to) {
    std::array<char, 4096> bytes{};
    const auto size = recv(from.descriptor(), bytes.data(), bytes.size(), MSG_DONTWAIT);
    return size > 0 ? to.send({bytes.data(), static_cast<std::size_t>(size)})
                    : size < 0 && errno == EAGAIN;
  }

  void carry() {
    std::list<std::pair<Peer, Peer>> links;
    while (!is_done_) {
      if (pollfd door{front_.descriptor(), POLLIN, 0}; poll(&door, 1, 2) > 0) {
        Peer guest = front_.accept();
        if (!is_cut_) {
          links.emplace_back(std::move(guest), Peer{to_});
        }
      }
      links.remove_if([this](std::pair<Peer, Peer>& link) {
        return is_cut_ || !pass_on(link.first, link.second) || !pass_on(link.second, link.first);
      });
    }
  }

  FakeServer front_;
  std::atomic<std::uint16_t> to_;
  std::atomic<bool> is_cut_ = false;
  std::atomic<bool> is_done_ = false;
  std::thread thread_{[this] { carry(); }};
};

TEST(Drops, BothViewsComeBackToTheirRoundWithWhatWasHalfTyped) {
  const RunningServer server;
  CuttableRelay relay{server.port};
  VirtualTerminal ada{relay.client({"--screen", "--room", "tiger", "--name", "Ada"})};
  ada.await("Waiting for a partner");
  VirtualTerminal bob{relay.client({"--stay", "--room", "tiger", "--name", "Bob"})};
  ada.await("Your turn");
  ada.type("o");
  bob.await("Letter to guess:");
  bob.type("/say half");
  bob.await("/say half");
  relay.cut();
  ada.await("The connection is lost");
  bob.await("The connection is lost");
  ada.await("_ o _");
  ada.type("x");
  ada.await("Nothing is played");
  relay.mend(server.port);
  ada.await("You are back");
  bob.await("You are back");
  bob.type(" a line\n");
  ada.await("<Bob> half a line");
  ada.await_screen(testing::AllOf(HasSubstr("_ o _"), HasSubstr("Misses: 0 of 6")));

  ada.type("\x03");
  ada.finish();
  ada.await_screen(testing::AllOf(HasSubstr("To come back to this room"), HasSubstr("Ada")));
}

TEST(Drops, BothViewsKeepTheTurnSendALineBegunInADropAndGetTheChatThatTheyMissed) {
  for (const auto& [view, begun] :
       {std::pair{"--screen", "/sorry my"}, {"--lines", "/say sorry my"}}) {
    const RunningServer server;
    CuttableRelay relay{server.port};
    VirtualTerminal ada{relay.client({view, "--room", "tiger", "--name", "Ada"})};
    ada.await_screen(testing::ContainsRegex("Waiting for (a partner|other player)"));
    Peer bob{server.port};
    bob.send(message("2 room=tiger name=Bob"));
    ada.await("_ _ _");
    relay.cut();
    ada.await("The connection is lost");
    bob.read_through("* Ada has lost the connection");
    bob.send(message("say still there?"));
    ada.type(begun);
    ada.await("sorry my");
    relay.mend(server.port);
    ada.await("<Bob> still there?");
    ada.type(" wifi dropped\r");
    bob.read_through("<Ada> sorry my wifi dropped");
    ada.type("d\r");
    EXPECT_THAT(bob.read_through("* Ada guessed d"), Not(HasSubstr("incorrect"))) << view;
  }
}

TEST(Drops, TheLineViewPlaysNoGuessThatWasTypedInADrop) {
  const RunningServer server;
  CuttableRelay relay{server.port};
  VirtualTerminal ada{relay.client({"--solo", "--stay"})};
  ada.await("Letter to guess:");
  relay.cut();
  ada.await("The connection is lost");
  ada.type("x\rz");
  ada.await_screen(testing::ContainsRegex("not sent: the connection is lost.*z\n"));
  relay.mend(server.port);
  ada.await("You are back");
  ada.type("\r");
  ada.await("(not played: you began that while the connection was lost)");
  ada.type("d\r");
  ada.await("d _ _\nIncorrect Guesses:\n");
}

TEST(BothViews, EndWithOneForALostLinkOrWordAndZeroWhenSentAwayBetweenWords) {
  struct Case {
    std::string phase;
    bool is_link_lost = false;
    int status = 0;
  };
  for (const char* view : {"--lines", "--screen"}) {
    for (const auto& [phase, is_link_lost, status] : {Case{"resting", false, 0},
                                                      {"resting", true, 1},
                                                      {"playing", false, 1},
                                                      {"playing", true, 1}}) {
      FakeServer server;
      VirtualTerminal ada{{program("hangman-client"), "127.0.0.1", std::to_string(server.port()),
                           "--solo", "--stay", view}};
      Peer peer = server.accept();
      peer.read_packet();
      peer.send(message("@hello") + message("@key new") + board("d__") +
                message("@seat 1 watching Ada") + message("@room lasts=1 you=1 phase=" + phase));
      if (is_link_lost) {  // a refusal makes the client give up at once
        peer.close();
        peer = server.accept();
        peer.read_packet();
        peer.send(message("Error! Not today."));
        peer.close();
      } else {
        peer.send(message("@end Not today."));
      }
      EXPECT_EQ(ada.finish(), status) << view << ' ' << phase << ' ' << is_link_lost;
      ada.await("hangman-client: ");
    }
  }
}

TEST(Drops, AfterARestartThePlayerIsToldAndSeesTheRoundSoFar) {
  const RunningServer first;
  const RunningServer second;
  CuttableRelay relay{first.port};
  VirtualTerminal ada{relay.client({"--screen", "--solo"})};
  ada.await("Press a letter");
  ada.type("1dog\r");
  ada.await("You Win!");
  relay.cut();
  ada.await("The connection is lost");
  relay.mend(second.port);
  ada.await("Enter go on");
  ada.await_screen(
      testing::AllOf(HasSubstr("your room is gone"), HasSubstr("Found 1 of 1 word so far")));
  ada.type("\r");
  ada.await("Press a letter");
}

TEST(Drops, APipeDoesNotComeBack) {
  const RunningServer server;
  CuttableRelay relay{server.port};
  Process piped{relay.client({"--solo", "--stay"})};
  piped.await_output("Letter to guess:");
  relay.cut();
  EXPECT_EQ(piped.finish(), 1);
  EXPECT_THAT(piped.errors(), HasSubstr("before the game ended"));
}

TEST(Drops, CtrlCSaysGoodbyeAndAHangUpDoesSoUnlessACodeLeadsBack) {
  struct Case {
    int signal = 0;
    std::string room;
    std::string news;
  };
  for (const auto& [signal, room, news] : {Case{SIGINT, "tiger", "* Ada has left"},
                                           {SIGHUP, "tiger", "* Ada has lost the connection"},
                                           {SIGHUP, "", "* Ada has left"}}) {
    const RunningServer server;
    const Command game = room.empty() ? Command{"--two-player"} : Command{"--room", room};
    Process bob{server.hangman_client(game + Command{"--stay"})};
    bob.await_output("Waiting for other player!");
    VirtualTerminal ada{server.hangman_client(game + Command{"--screen", "--name", "Ada"})};
    ada.await("_ _ _");
    ada.child().signal(signal);
    EXPECT_EQ(ada.finish(), signal == SIGINT ? 0 : 128 + signal);
    bob.await_output(news);
    EXPECT_EQ(bob.output().find("* Ada has"), bob.output().find(news)) << bob.output();
  }
}

TEST(Drain, TheLastWordAndTheSummaryComeBeforeTheMenu) {
  RunningServer server;
  VirtualTerminal ada{server.hangman_client({"--screen"})};
  ada.await("Play alone");
  ada.type("n");
  ada.await("Press a letter");
  server.process.child().signal(SIGTERM);
  server.process.await_errors("draining");
  ada.type("1dog\r");
  ada.await("Enter menu");
  ada.await_screen(testing::AllOf(HasSubstr("1. dog (found"), HasSubstr("shutting down")));
  ada.type("\r");
  ada.await("Play alone");
  EXPECT_EQ(server.process.finish(), 0);
}

}  // namespace
}  // namespace test
