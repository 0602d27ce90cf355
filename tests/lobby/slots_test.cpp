#include "tests/lobby/hangman/fixture.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using testing::_;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

const std::string waiting = "Waiting for other player!";
const std::string last_slot = "The server is full: your partner can join when a game ends.";

TEST(Slots, TheFourthClientIsToldAndClosedAndNothingElseHappens) {
  HangmanLobby h;
  for (int i = 0; i < 3; ++i) {
    h.connect(h.game);
  }
  const testing::InSequence in_order;
  EXPECT_CALL(h.transport, report(testing::VariantWith<lobby::event::Refused>(_)));
  EXPECT_CALL(h.transport, send(4, std::string_view{"\x11server-overloaded"}, _));
  EXPECT_CALL(h.transport, close(4, lobby::Departure::refused));
  h.say(h.connect(h.game), "0");
}

// Each of three clients is silent (-), alone (0) or wants a partner (2); then each in turn leaves.
TEST(Slots, EveryMixFillsThreeSlotsAndAnyDepartureFreesOne) {
  for (Id mix = 0; mix < Id{27} * 3; ++mix) {
    const std::string kinds{"-02"[mix % 3], "-02"[mix / 3 % 3], "-02"[mix / 9 % 3]};
    SCOPED_TRACE(kinds);
    HangmanLobby h;
    std::size_t seekers = 0;
    for (const char kind : kinds) {
      const Id id = kind == '-' ? h.connect(h.game) : h.join({&kind, 1});
      Lines expected;
      if (kind == '0') {
        expected = {"[___|]"};
      } else if (kind == '2' && ++seekers == 2) {
        expected = {"Game Starting!", "Waiting on Player 1..."};
      } else if (kind == '2') {
        expected = id == 3 ? Lines{waiting, last_slot} : Lines{waiting};
      }
      EXPECT_EQ(h.heard(id), expected);
    }
    EXPECT_EQ(h.lobby.census().waiting, seekers % 2);
    EXPECT_THAT(h.heard(h.join("0")), ElementsAre("server-overloaded", closed));

    h.disconnect(1 + mix / 27);
    EXPECT_THAT(h.heard(h.join("0")), ElementsAre("[___|]"));
    EXPECT_THAT(h.heard(h.join("0")), ElementsAre("server-overloaded", closed));
    h.pass(1h);
    h.pass(1h);
    EXPECT_EQ(h.lobby.census(), lobby::Census{});
  }
}

TEST(Slots, AFinishedGameFreesItsSlotForTheWaitersPartner) {
  HangmanLobby h;
  const Id solo = h.join("0");
  h.join("0");
  const Id waiter = h.join("2");
  h.receive(solo, guesses("dog"));
  h.join("2");
  EXPECT_THAT(h.heard(waiter),
              ElementsAre(waiting, last_slot, "Game Starting!", "Your Turn!", "[___|]"));
}

TEST(Slots, NotEverySlotMayWait) {
  HangmanLobby h;
  h.join("2 room=a");
  h.join("2 room=b");
  EXPECT_THAT(
      h.heard(h.join("2")),
      ElementsAre("Error! No slot would be left for your partner. Play alone, or try later.",
                  closed));
  EXPECT_THAT(h.heard(h.join("2 room=b")), Contains("Game Starting!"));

  HangmanLobby single{rules_with("dog"), {.max_clients = 1}};
  EXPECT_THAT(single.heard(single.join("2")), ElementsAre(StartsWith("Error! "), closed));
}

TEST(Slots, TheCapOnOneAddressLeavesOthersAlone) {
  HangmanLobby h{rules_with("dog"), {.max_clients_per_address = 1}};
  const Id first = h.join("0", 7);
  EXPECT_THAT(h.heard(h.join("0", 7)), ElementsAre("server-overloaded", closed));
  EXPECT_THAT(h.take_log().back(), HasSubstr("limits.max_clients_per_address = 1"));
  EXPECT_THAT(h.heard(h.join("0", 8)), ElementsAre("[___|]"));
  h.disconnect(first);
  EXPECT_THAT(h.heard(h.join("0", 7)), ElementsAre("[___|]"));
}

TEST(Queue, PairsFormInOrderOfAskingNotOfConnecting) {
  HangmanLobby h;
  const Id early = h.connect(h.game);
  const Id late = h.join("2");
  h.say(early, "2");
  EXPECT_THAT(h.heard(late), Contains("Your Turn!"));
  EXPECT_THAT(h.heard(early), Contains("Waiting on Player 1..."));
}

TEST(Queue, AWaiterWhoLeftIsNeverMatched) {
  HangmanLobby h;
  h.disconnect(h.join("2"));
  EXPECT_THAT(h.heard(h.join("2")), ElementsAre(waiting));
}

TEST(Timeouts, EachPhaseHasItsOwnAndSaysWhich) {
  struct Case {
    std::string start;
    lobby::Duration limit;
    std::string explanation;
    std::string stalling;  // does not buy time
  };
  for (const Case& each :
       {Case{"", 120s, "Timed out: no game was started.",
             "\x09"
             "2 ro"},
        Case{"2", 600s, "Timed out: no partner came.", guesses("a")},
        Case{"0", 300s, "Timed out: your turn took too long.", guesses("7") + zero}}) {
    HangmanLobby h;
    const Id id = each.start.empty() ? h.connect(h.game) : h.join(each.start);
    h.pass(each.limit - 1ms);
    h.receive(id, each.stalling);
    EXPECT_THAT(h.heard(id), Not(Contains(closed)));
    h.pass(1ms);
    EXPECT_THAT(h.heard(id), ElementsAre(each.explanation, "Game Over!", closed));
    EXPECT_EQ(h.lobby.census(), lobby::Census{});
  }
}

TEST(Timeouts, AGuessStartsTheClockAgain) {
  HangmanLobby h;
  const Id id = h.join("0");
  h.pass(299s);
  h.say(id, "a");
  EXPECT_EQ(h.lobby.next_deadline(), h.now + 300s);
}

TEST(Timeouts, OnlyThePlayerWithTheTurnIsOnTheClock) {
  HangmanLobby h;
  const auto [first, second] = h.pair();
  h.pass(299s);
  h.say(first, "a");
  h.heard(first);
  h.heard(second);
  h.pass(299s);
  EXPECT_THAT(h.heard(first), IsEmpty());
  h.pass(1s);
  EXPECT_THAT(h.heard(second), ElementsAre(HasSubstr("your turn"), "Game Over!", closed));
  EXPECT_THAT(h.heard(first),
              ElementsAre("Player 2 left. You can finish alone.", "Your Turn!", "[___|a]"));
  EXPECT_EQ(h.lobby.next_deadline(), h.now + 300s);
}

TEST(Timeouts, ZeroTurnsThemOff) {
  HangmanLobby h{rules_with("dog"),
                 {.start_timeout = {}, .partner_timeout = {}, .turn_timeout = {}}};
  h.connect(h.game);
  h.join("2");
  h.join("0");
  EXPECT_EQ(h.lobby.next_deadline(), std::nullopt);
}

TEST(Faults, AnExceptionEndsOneConnectionAndIsReported) {
  HangmanLobby h;
  const Id unlucky = h.join("0");
  const Id other = h.join("0");
  h.heard(other);
  ON_CALL(h.transport, send(unlucky, _, _))
      .WillByDefault(testing::Throw(std::runtime_error{"boom"}));
  h.say(unlucky, "a");
  EXPECT_THAT(h.heard(unlucky), Contains(closed));
  EXPECT_THAT(h.take_log(), Contains("hangman: #1 dropped: internal error: boom"));
  h.say(other, "d");
  EXPECT_THAT(h.heard(other), ElementsAre("[d__|]"));
}

TEST(Log, HasALineForEachJoinRefusalPairingAndEnd) {
  HangmanLobby h{rules_with("a"), {.max_clients = 2}};
  const auto [first, second] = h.pair("2 room=secret", "2 room=secret");
  h.join("0");
  h.say(first, "a");
  const Lines log = h.take_log();
  EXPECT_THAT(
      log, ElementsAre(StartsWith("hangman: #1 joined from "), StartsWith("hangman: #2 joined"),
                       "hangman: paired #1 with #2 in a room", HasSubstr("limits.max_clients = 2"),
                       "hangman: pair game of #1 ended: won", "hangman: #1 left: game over",
                       "hangman: #2 left: game over"));
  EXPECT_THAT(log, Each(Not(HasSubstr("secret"))));
}

}  // namespace
}  // namespace test
