// Finding a seat by its key, saying goodbye, and rooms that are kept for those who dropped.

#include "lobby/hangman/host/participant.hpp"
#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::RoomState;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

const std::string adas_start = "2 room=tiger name=Ada stay=1 key=secret-a";
const std::string bobs_start = "2 room=tiger name=Bob stay=1 key=secret-b";

/// Whether the key found its seat. What else the player was sent is left to be heard.
bool is_back(HangmanLobby& h, Id id) {
  return static_cast<hangman::Participant*>(h.lobby.find(id))->came_by_key;
}

/// Ada and Bob with keys, one guess into their second word.
struct KeyedFriends : HangmanLobby {
  explicit KeyedFriends(const lobby::Limits& limits = {})
      : HangmanLobby{rules_with("dog"), limits} {
    std::tie(ada, bob) = pair(adas_start, bobs_start);
    say(ada, "solve dog");
    say(ada, "ready");
    say(bob, "ready");
    say(bob, "o");
  }

  void drop_both() {
    disconnect(ada);
    disconnect(bob);
  }

  Id ada = 0;
  Id bob = 0;
};

Lines cues_sent_to(HangmanLobby& h, Id id) {
  Lines texts;
  for (const std::string& packet : h.take_sent(id)) {
    texts.push_back(readable(packet));
  }
  return texts;
}

TEST(Keys, FindASeatAtOnceOnAFullServerAndItsOldConnectionIsOnlyClosed) {
  KeyedFriends f{{.max_clients = 2}};
  f.pass(100s);
  f.heard(f.ada);
  const Id back = f.join(adas_start);
  EXPECT_THAT(f.heard(f.ada), ElementsAre(closed));
  EXPECT_EQ(f.state(back).turn, 1);
  EXPECT_EQ(f.state(back).turn_clock, 200s);
  EXPECT_EQ(f.lobby.census().slots_used, 2);
}

TEST(Keys, AreAnsweredButNeverSentOrLogged) {
  HangmanLobby h;
  h.lobby.set_tracing(true);
  const Id ada = h.join(adas_start);
  const Id bob = h.join(bobs_start);
  const Id back = h.join(adas_start);
  const auto holds_no_key = testing::Each(Not(testing::HasSubstr("secret")));
  EXPECT_THAT(cues_sent_to(h, ada), AllOf(Contains("@key new"), holds_no_key));
  EXPECT_THAT(cues_sent_to(h, back), AllOf(Contains("@key back"), holds_no_key));
  EXPECT_THAT(cues_sent_to(h, bob), holds_no_key);
  EXPECT_THAT(h.take_log(),
              AllOf(holds_no_key, testing::Each(Not(testing::HasSubstr("73 65 63")))));
}

TEST(Keys, AWrongOneOrOneForAnotherGameGetsAnOrdinaryStart) {
  for (const char* start : {"2 room=tiger stay=1 key=wrong", "2 room=tiger stay=1 key=!!",
                            "2 room=lion stay=1 key=secret-a", "0 stay=1 key=secret-a"}) {
    KeyedFriends f;
    f.disconnect(f.ada);
    const Id id = f.join(start);
    EXPECT_FALSE(is_back(f, id)) << start;
    EXPECT_EQ(f.state(f.bob).members.front(),
              (hangman::Member{.number = 1, .name = "Ada", .is_awaited = true}));
  }
}

TEST(Keys, OneWhoseSeatHasGoneToANamesakeFindsNothing) {
  KeyedFriends f;
  f.disconnect(f.ada);
  const Id namesake = f.join("2 room=tiger name=Ada stay=1 key=other");
  const Id back = f.join(adas_start);
  f.say(namesake, "pong");
  EXPECT_EQ(f.state(namesake).you, 1);
  EXPECT_EQ(f.state(back).you, 3);
}

TEST(Keys, APingIsAnsweredAndNotCounted) {
  KeyedFriends f;
  f.heard(f.bob);
  f.say(f.bob, "Ping");
  EXPECT_THAT(cues_sent_to(f, f.bob), ElementsAre("@pong"));
  f.say(f.bob, "hint");
  EXPECT_EQ(f.state(f.bob).heard, 3);
}

TEST(KeptRooms, HoldTheRoundAndTheWordWithNoSlotAndNoClock) {
  KeyedFriends f{{.turn_timeout = 30s}};
  const hangman::Round round = f.state(f.ada).round.value();
  f.drop_both();
  EXPECT_EQ(f.lobby.census(), lobby::Census{.kept_rooms = 1});
  f.pass(2min - 1ms);
  const Id bob = f.join(bobs_start);
  EXPECT_THAT(f.heard(bob), Contains("[_o_|]"));
  EXPECT_EQ(f.state(bob).round, round);
  EXPECT_EQ(f.state(bob).turn_clock, 30s);
  f.pass(20s);
  EXPECT_EQ(f.state(f.join(adas_start)).you, 1);
}

TEST(KeptRooms, ShowOneWhoIsBackBetweenWordsHowTheLastEnded) {
  KeyedFriends f;
  f.say(f.ada, "solve dog");
  f.say(f.ada, "ready");
  f.pass(15s);
  f.drop_both();
  f.pass(60s);
  const Id ada = f.join(adas_start);
  EXPECT_THAT(f.heard(ada), ElementsAre("[dog|]", "You Win!"));
  f.join(bobs_start);
  f.say(ada, "ready");
  EXPECT_EQ(f.state(ada).room_clock, 20s);
}

TEST(KeptRooms, StopATurnsClockAndDoNotRefillIt) {
  HangmanLobby h;
  Id id = h.join("0 stay=1 key=a");
  for (const auto left : {200s, 100s}) {
    h.pass(100s);
    h.disconnect(id);
    h.pass(60s);
    id = h.join("0 stay=1 key=a");
    EXPECT_EQ(h.state(id).turn_clock, left);
  }
  h.say(id, "x");
  EXPECT_EQ(h.state(id).turn_clock, 300s);
}

TEST(Keys, APartnerFromTheQueueWhoDropsIsWaitedForForHalfAMinute) {
  for (const auto away : {29s, 30s}) {
    HangmanLobby h;
    const auto [ada, bob] = h.pair("2 stay=1 key=a", "2 stay=1");
    const Id cy = h.join("2 stay=1");
    h.say(ada, "solve dog");
    h.say(bob, "ready");
    h.disconnect(ada);
    h.pass(away);
    EXPECT_EQ(is_back(h, h.join("2 stay=1 key=a")), away < 30s);
    EXPECT_EQ(h.state(cy).phase == RoomState::Phase::waiting, away < 30s);
  }
}

TEST(Keys, ASetWordWaitsForItsOnlyGuesserAsLongAsTheyAreAwaited) {
  KeyedFriends f;
  f.say(f.ada, "solve dog");
  f.say(f.ada, "word zebra");
  f.say(f.bob, "ready");
  f.disconnect(f.bob);
  f.pass(119s);
  EXPECT_THAT(f.heard(f.join(bobs_start)), Contains("Your Turn!"));
}

TEST(Keys, OneWhoCameForOneWordIsToldHowItEndedAndGetsNoOther) {
  HangmanLobby h;
  const auto [ada, bob] = h.pair("2 room=tiger stay=0 key=a", "2 room=tiger name=Bob stay=0");
  h.disconnect(ada);
  h.say(bob, "solve dog");
  EXPECT_THAT(h.heard(h.join("2 room=tiger stay=0 key=a")),
              ElementsAre("[dog|]", "You Win!", "Game Over!", closed));
  EXPECT_EQ(h.lobby.census(), lobby::Census{});
}

TEST(KeptRooms, AreGivenUpAfterTwoMinutes) {
  KeyedFriends f;
  f.drop_both();
  EXPECT_THAT(f.take_log(), Not(Contains(testing::EndsWith("abandoned"))));
  f.pass(2min);
  EXPECT_THAT(f.take_log(), ElementsAre(testing::EndsWith("abandoned")));
  EXPECT_EQ(f.lobby.census(), lobby::Census{});
  EXPECT_EQ(f.state(f.join(adas_start)).phase, RoomState::Phase::waiting);
}

TEST(KeptRooms, GiveWayToAnyOtherStartWithTheirCode) {
  KeyedFriends f;
  f.drop_both();
  const Id by_name = f.join(staying("Ada"));
  EXPECT_EQ(f.state(by_name).phase, RoomState::Phase::waiting);
  EXPECT_EQ(f.lobby.census().kept_rooms, 0);
  EXPECT_EQ(f.state(f.join(bobs_start)).word_number(), 1);
}

TEST(KeptRooms, AreNotFoundByName) {
  HangmanLobby h;
  const Id ada = h.join("0 name=Ada stay=1 key=a");
  h.say(ada, "d");
  h.disconnect(ada);
  EXPECT_THAT(h.heard(h.join("0 name=Ada stay=1")), Contains("[___|]"));
  EXPECT_THAT(h.heard(h.join("0 name=Ada stay=1 key=a")), Contains("[d__|]"));
}

TEST(KeptRooms, NeedAFreeSlotToComeBackTo) {
  KeyedFriends f{{.max_clients = 2}};
  f.drop_both();
  const auto [first, second] = f.pair("0 stay=1 key=x", "0");
  EXPECT_THAT(f.heard(f.join(adas_start)), ElementsAre("server-overloaded", closed));
  f.disconnect(second);
  EXPECT_THAT(f.heard(f.join(adas_start)), Contains("[_o_|]"));
}

TEST(KeptRooms, AreNoMoreThanTheSlotsAndTheOldestGoesFirst) {
  HangmanLobby h;
  for (const char* key : {"a", "b", "c", "d"}) {
    h.disconnect(h.join(std::string{"0 stay=1 key="} + key));
    h.pass(1s);
  }
  EXPECT_EQ(h.lobby.census().kept_rooms, 3);
  EXPECT_FALSE(is_back(h, h.join("0 stay=1 key=a")));
  EXPECT_TRUE(is_back(h, h.join("0 stay=1 key=b")));
  h.lobby.drain(h.now);
  EXPECT_EQ(h.lobby.census().kept_rooms, 0);
}

TEST(KeptRooms, WaitForOneWhoDroppedThoughTheOtherThenQuits) {
  KeyedFriends f;
  f.disconnect(f.ada);
  f.say(f.bob, "bye");
  EXPECT_EQ(f.state(f.join(adas_start)).word_number(), 2);
}

TEST(KeptRooms, KeepTheRoundOfOneWhoWasWaitingInTheQueueWithoutHoldingItUp) {
  HangmanLobby h;
  const auto [ada, bob] = h.pair("2 stay=1 key=a", "2 stay=1");
  h.say(ada, "solve dog");
  h.disconnect(bob);
  h.say(ada, "word yak");
  h.disconnect(ada);
  const Id cy = h.join("2 stay=1");
  EXPECT_EQ(h.state(cy).phase, RoomState::Phase::waiting);
  const Id back = h.join("2 stay=1 key=a");
  EXPECT_EQ(h.state(cy).word_number(), 2);
  EXPECT_EQ(h.state(back).setter, 2);
}

TEST(KeptRooms, AreNotForThoseWhoQuitTimedOutOrHadNoKey) {
  HangmanLobby h;
  h.say(h.join("0 stay=1 key=a"), "BYE");
  h.disconnect(h.join("0 stay=1"));
  h.disconnect(h.join("0 key=b"));
  h.join("0 stay=1 key=c");
  h.pass(300s);
  EXPECT_EQ(h.lobby.census(), lobby::Census{});
}

TEST(Goodbye, MeansANewPartnerFromTheQueue) {
  HangmanLobby h;
  const auto [ada, stranger] = h.pair("2 name=Ada stay=1 key=a", "2 stay=1");
  h.say(ada, "bye");
  EXPECT_THAT(h.heard(ada), ElementsAre(closed));
  EXPECT_EQ(h.state(h.join("2 name=Ada stay=1 key=a")).phase, RoomState::Phase::waiting);
}

TEST(Goodbye, LeavesTheSeatToBeFoundWithItsCodeAndName) {
  KeyedFriends f;
  f.say(f.ada, "bye");
  f.join(staying("Ada"));
  EXPECT_THAT(f.heard(f.bob), Contains("* Ada is back"));
}

TEST(ComingBack, IsNotStoppedByAListThatAReloadHasTakenAway) {
  for (const std::string key : {"", " key=a"}) {
    HangmanLobby h;
    const std::string start = staying("Ada") + " list=animals" + key;
    const auto [ada, bob] = h.pair(start, staying("Bob"));
    hangman::Rules rules = rules_with("dog");
    rules.lists.pop_back();
    h.game.configure(rules, {});
    h.disconnect(ada);
    EXPECT_EQ(h.state(h.join(start)).you, 1);
  }
}

}  // namespace
}  // namespace test
