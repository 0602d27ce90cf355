// Coming back with a key, or with only the code, whoever came meanwhile and on a full server too.

#include <fmt/format.h>

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::Contribution;
using hangman::RoomState;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

TEST(ComingBack, AKeyHasItsSeatLabelAndTotalsThoughANamesakeCameMeanwhile) {
  for (const auto& [name, hers, theirs] :
       {std::tuple{"Ada", "Ada", "Ada#2"}, {"", "Player 1", "Player 3"}}) {
    for (const auto away : {1s, 100s}) {
      HangmanLobby h;
      const auto [ada, bob] = h.pair(keyed(name, "a"), bobs_start);
      h.say(ada, "d");
      h.disconnect(ada);
      h.pass(away);
      const Id namesake = h.join(keyed(name, "n"));
      h.say(bob, "x");
      h.say(namesake, "o");
      const Id back = h.join(keyed(name, "a"));
      h.say(bob, "y");  // after a long drop, these two have their turns before hers
      h.say(namesake, "z");
      h.say(back, "g");
      EXPECT_EQ(h.state(back).you, 1);
      EXPECT_THAT(names_in(h.state(bob)), ElementsAre(hers, "Bob", theirs));
      EXPECT_THAT(h.state(bob).round->players,
                  ElementsAre(Contribution{hers, 2, 1, 0}, Contribution{"Bob"},
                              Contribution{theirs, 1, 0, 0}));
    }
  }
}

TEST(ComingBack, AKeyWithNoPlaceDisplacesTheFirstWhoCameAfterItsDrop) {
  for (const lobby::Limits& limits :
       {lobby::Limits{.max_clients = 3}, {.max_clients = 9, .max_room_size = 3}}) {
    KeyedFriends f{limits};
    f.disconnect(f.bob);
    f.drop_for_long(f.ada);
    f.bob = f.join(bobs_start);  // who is no latecomer
    const auto [cy, di] = f.pair(staying("Cy"), staying("Di"));
    EXPECT_THAT(names_in(f.state(f.join(adas_start))),
                ElementsAre("Ada", "Bob", "Cy (away)", "Di"));
    EXPECT_THAT(
        f.heard(cy),
        testing::IsSupersetOf(Lines{
            "A player who had dropped is back, and there is no place for you both.", closed}));
    EXPECT_EQ(f.lobby.census().slots_used, 3);
  }
}

TEST(ComingBack, AKeyGetsTheLatecomersSlotThoughAReloadHasLeftTooFew) {
  KeyedFriends f{{.max_clients = 2}};
  f.drop_for_long(f.ada);
  f.join(staying("Cy"));
  f.lobby.set_limits({.max_clients = 1});
  EXPECT_THAT(f.heard(f.join(adas_start)), testing::Not(testing::Contains(closed)));
  EXPECT_EQ(f.lobby.census().slots_used, 2);
}

TEST(ComingBack, AKeyWaitsInTheLatecomersPlaceThoughAReloadHasLeftNoSlotForAPartner) {
  KeyedFriends f{{.max_clients = 4}};
  f.drop_for_long(f.join("2 room=other key=first"));
  f.join("2 room=other name=Cy");
  f.lobby.set_limits({.max_clients = 1});
  EXPECT_THAT(f.heard(f.join("2 room=other key=first")), testing::Not(testing::Contains(closed)));
  EXPECT_EQ(f.lobby.census().waiting, 1);
}

TEST(ComingBack, AKeyTakesBackTheSlotThatANamesakeBorrowed) {
  KeyedFriends f{{.max_clients = 2}};
  f.disconnect(f.ada);
  const Id namesake = f.join(keyed("Ada", "n"));
  EXPECT_EQ(f.state(namesake).you, 3);
  EXPECT_EQ(f.state(f.join(adas_start)).turn, 1);
  EXPECT_THAT(f.heard(namesake), ElementsAre(StartsWith("A player who had"), "Game Over!", closed));
  EXPECT_EQ(f.lobby.census().slots_used, 2);
}

TEST(ComingBack, ARoomKeepsTwiceItsSizeInSeatsAndThenRefusesNewcomersButNoKey) {
  KeyedFriends f{{.max_clients = 9, .max_room_size = 2}};
  f.drop_both();
  f.drop_for_long(f.join(keyed("Cy", "c")));
  f.drop_for_long(f.join(keyed("Di", "d")));
  EXPECT_THAT(f.heard(f.join(staying("Eve"))),
              ElementsAre(StartsWith("Error! That room is full"), closed));
  EXPECT_EQ(f.state(f.join(adas_start)).you, 1);
}

TEST(RunningItAgain, TakesTwoSecondsInEveryPhaseThoughTheFrozenLinkHasTheLastSlot) {
  for (const auto phase :
       {RoomState::Phase::waiting, RoomState::Phase::playing, RoomState::Phase::resting}) {
    SCOPED_TRACE(static_cast<int>(phase));
    HangmanLobby h{rules_with("dog"), {.max_clients = 2, .max_room_size = 2}};
    const Id frozen = h.join(adas_start);
    h.join(phase == RoomState::Phase::waiting ? "0" : bobs_start);
    if (phase == RoomState::Phase::resting) {
      h.say(frozen, "solve dog");
    }
    h.heard(frozen);
    const Id again = h.join(keyed("Ada", "again"));
    h.pass(2s);
    EXPECT_THAT(h.heard(frozen), ElementsAre("@ping", closed));
    const RoomState room = h.state(again);
    EXPECT_EQ(room.phase, phase);
    EXPECT_EQ(room.member(room.you)->name, "Ada");
    EXPECT_EQ(h.lobby.census().slots_used, 2);
  }
}

TEST(RunningItAgain, CountsAsOnePlayerInTheSummaryAndTheRoster) {
  KeyedFriends f;
  const Id again = f.join(keyed("ada", "again"));
  f.pass(2s);
  f.pass(lobby::short_drop);
  EXPECT_THAT(names_in(f.state(f.bob)), ElementsAre("Bob", "ada"));
  f.say(f.bob, "x");
  f.say(again, "solve dog");
  EXPECT_THAT(f.state(again).round->players,
              ElementsAre(Contribution{"Ada", 0, 2, 0}, Contribution{"Bob", 1, 0, 0}));
}

TEST(RunningItAgain, CountsANamelessPlayerAsOneToo) {
  HangmanLobby h;
  const auto [bob, first_run] = h.pair(bobs_start, keyed("", "first"));
  h.say(bob, "x");
  h.say(first_run, "d");
  h.drop_for_long(first_run);
  const Id second_run = h.join(keyed("", "second"));
  h.say(bob, "y");
  EXPECT_THAT(h.heard(bob), testing::Contains("Waiting on Player 2..."));
  h.say(second_run, "solve dog");
  EXPECT_THAT(names_in(h.state(bob)), ElementsAre("Bob", "Player 2"));
  EXPECT_THAT(h.state(bob).round->players,
              ElementsAre(Contribution{"Bob"}, Contribution{"Player 2", 1, 1, 0}));
}

TEST(ComingBack, TwoLivePeopleWithOneNameBothPlayOrTheSecondFindsTheServerFull) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 2}};
  const Id first = h.join(keyed("Ada", "a"));
  const Id second = h.join(keyed("Ada", "b"));
  h.say(first, "pong");
  EXPECT_THAT(h.heard(second), Contains("Game Starting!"));
  const Id third = h.join(staying("Ada"));
  h.say(first, "pong");
  h.say(second, "pong");
  EXPECT_THAT(h.heard(third), ElementsAre("server-overloaded", closed));
}

TEST(ComingBack, OnAFullServerAStrangerIsRefusedAtTheirStartOrAfterASecond) {
  KeyedFriends f{{.max_clients = 2}};
  for (const char* start : {"0", "2 room=tiger name=Cy stay=1", "junk", "0 list=birds"}) {
    EXPECT_THAT(f.heard(f.join(start)), ElementsAre("server-overloaded", closed));
  }
  std::vector<Id> silent;
  while (silent.size() < 17) {
    silent.push_back(f.connect(f.game));
  }
  EXPECT_THAT(f.heard(silent.front()), IsEmpty());
  EXPECT_THAT(f.heard(silent.back()), ElementsAre("server-overloaded", closed));
  f.pass(1s);
  EXPECT_THAT(f.heard(silent.front()), ElementsAre("server-overloaded", closed));

  HangmanLobby keyless{rules_with("dog"), {.max_clients = 2}};
  keyless.pair("2 room=tiger stay=1", "2 room=tiger stay=1");
  EXPECT_THAT(keyless.heard(keyless.connect(keyless.game)),
              ElementsAre("server-overloaded", closed));
}

TEST(ComingBack, TakesNoAddressOverItsCap) {
  for (const std::string& start : {adas_start, keyed("Ada", "again")}) {
    HangmanLobby h{rules_with("dog"), {.max_clients_per_address = 1}};
    const Id ada = h.join(adas_start, 1);
    h.join(bobs_start, 2);
    h.disconnect(ada);
    EXPECT_THAT(h.heard(h.join(start, 2)), ElementsAre("server-overloaded", closed));
    EXPECT_THAT(h.heard(h.join(start, 1)), Contains("[___|]"));
  }
}

}  // namespace
}  // namespace test
