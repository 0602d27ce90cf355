// Taking a seat back by name, on a full server too.

#include <fmt/format.h>

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::RoomState;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(ComingBack, ADeadConnectionIsReplacedInEveryStateEvenWithEverySlotTaken) {
  for (const std::string start :
       {"2 room=tiger name=Ada stay=1", "2 room=tiger name=Ada stay=0", "2 name=Ada stay=1"}) {
    for (const auto phase :
         {RoomState::Phase::waiting, RoomState::Phase::playing, RoomState::Phase::resting}) {
      if (phase == RoomState::Phase::resting && start.ends_with('0')) {
        continue;
      }
      SCOPED_TRACE(fmt::format("{} in phase {}", start, static_cast<int>(phase)));
      HangmanLobby h{rules_with("dog"), {.max_clients = 2}};
      const Id dead = h.join(start);
      h.join(phase == RoomState::Phase::waiting ? "0"
                                                : start.substr(0, start.find("name")) + "stay=1");
      if (phase == RoomState::Phase::resting) {
        h.say(dead, "solve dog");
      }
      h.heard(dead);
      const Id back = h.join(start);
      EXPECT_EQ(h.lobby.census().players, 2);
      h.pass(2s);
      EXPECT_THAT(h.heard(dead),
                  ElementsAre("@ping", "A new connection with your name took your seat.",
                              "Game Over!", closed));
      EXPECT_EQ(h.state(back).phase, phase);
      EXPECT_EQ(h.state(back).you, 1);
      EXPECT_EQ(h.lobby.census().slots_used, 2);
    }
  }
}

TEST(ComingBack, TwoLivePeopleWithOneNameBothPlayOrTheSecondFindsTheServerFull) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 2}};
  const Id first = h.join(staying("Ada"));
  const Id second = h.join(staying("Ada"));
  h.say(first, "pong");
  EXPECT_THAT(h.heard(second), Contains("Game Starting!"));
  const Id third = h.join(staying("Ada"));
  h.say(first, "pong");
  h.say(second, "pong");
  EXPECT_THAT(h.heard(third), ElementsAre("server-overloaded", closed));
}

TEST(ComingBack, OnAFullServerAStrangerIsRefusedAtTheirStartOrAfterASecond) {
  Friends f{rules_with("dog"), {.max_clients = 2}};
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

  HangmanLobby nameless{rules_with("dog"), {.max_clients = 2}};
  nameless.pair("2 room=tiger stay=1", "2 room=tiger stay=1");
  EXPECT_THAT(nameless.heard(nameless.connect(nameless.game)),
              ElementsAre("server-overloaded", closed));
}

TEST(ComingBack, TakesNoAddressOverItsCap) {
  HangmanLobby h{rules_with("dog"), {.max_clients_per_address = 1}};
  const Id dead = h.join(staying("Ada"), 1);
  h.join(staying("Bob"), 2);
  const Id from_bobs_address = h.join(staying("Ada"), 2);
  h.pass(2s);
  EXPECT_THAT(h.heard(from_bobs_address), ElementsAre("server-overloaded", closed));
  const Id from_her_own = h.join(staying("Ada"), 1);
  h.pass(2s);
  EXPECT_EQ(h.state(from_her_own).you, 1);
  EXPECT_EQ(h.heard(dead).back(), closed);
}

}  // namespace
}  // namespace test
