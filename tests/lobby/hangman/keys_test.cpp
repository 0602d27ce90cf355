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

/// Whether the key found its seat. What else the player was sent is left to be heard.
bool is_back(HangmanLobby& h, Id id) {
  return static_cast<hangman::Participant*>(h.lobby.find(id))->came_by_key;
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
  EXPECT_THAT(h.heard_in_full(ada), AllOf(Contains("@key new"), holds_no_key));
  EXPECT_THAT(h.heard_in_full(back), AllOf(Contains("@key back"), holds_no_key));
  EXPECT_THAT(h.heard_in_full(bob), holds_no_key);
  EXPECT_THAT(h.take_log(),
              AllOf(holds_no_key, testing::Each(Not(testing::HasSubstr("73 65 63")))));
}

TEST(Keys, AWrongOneOrOneForAnotherGameGetsAnOrdinaryStart) {
  for (const char* start : {"2 room=tiger stay=1 key=wrong", "2 room=lion stay=1 key=secret-a",
                            "0 stay=1 key=secret-a"}) {
    KeyedFriends f;
    f.drop_for_long(f.ada);
    const Id id = f.join(start);
    EXPECT_FALSE(is_back(f, id)) << start;
    EXPECT_EQ(f.state(f.bob).members.front(),
              (hangman::Member{.number = 1, .name = "Ada", .is_awaited = true}));
  }
}

TEST(Keys, OneThatIsTooLongOrMalformedIsRefusedAsSuchANameIs) {
  HangmanLobby h;
  EXPECT_THAT(h.heard_in_full(h.join("0 key=" + std::string(24, 'k'))), Contains("@key new"));
  for (const std::string& key : Lines{std::string(25, 'k'), "!!", ""}) {
    EXPECT_THAT(h.heard(h.join("0 key=" + key)),
                ElementsAre(testing::StartsWith("Error! A key is 1 to 24 letters"), closed));
  }
}

TEST(Keys, APingIsAnsweredAndNotCounted) {
  KeyedFriends f;
  f.heard(f.bob);
  f.say(f.bob, "Ping");
  EXPECT_THAT(f.heard_in_full(f.bob), ElementsAre("@pong"));
  f.say(f.bob, "hint");
  EXPECT_EQ(f.state(f.bob).heard, 3);
}

TEST(KeptRooms, HoldTheRoundAndTheWordWithNoSlotAndNoClock) {
  KeyedFriends f{{.turn_timeout = 30s}};
  const hangman::Round round = f.state(f.ada).round.value();
  f.drop_both();
  EXPECT_EQ(f.lobby.census(), lobby::Census{.kept_rooms = 1});
  f.pass(2min - lobby::short_drop - 1ms);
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
  f.pass(5s);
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
    h.pass(100s - lobby::short_drop);
    h.drop_for_long(id);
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
    EXPECT_TRUE(is_back(h, h.join("2 stay=1 key=a")));
    EXPECT_EQ(h.state(cy).phase == RoomState::Phase::waiting, away < 30s);
  }
}

TEST(Keys, ASetWordWaitsForItsOnlyGuesserAsLongAsTheyAreAwaited) {
  KeyedFriends f;
  f.say(f.ada, "solve dog");
  f.say(f.ada, "word zebra");
  f.say(f.bob, "ready");
  f.drop_for_long(f.bob);
  f.pass(119s - lobby::short_drop);
  EXPECT_THAT(f.heard(f.join(bobs_start)), Contains("Your Turn!"));
}

TEST(Keys, OneWhoCameForOneWordIsToldHowItEndedAndGetsNoOther) {
  HangmanLobby h;
  const auto [ada, bob] = h.pair("2 room=tiger stay=0 key=a", "2 room=tiger name=Bob stay=0");
  h.drop_for_long(ada);
  h.say(bob, "solve dog");
  EXPECT_THAT(h.heard(h.join("2 room=tiger stay=0 key=a")),
              ElementsAre("[dog|]", "You Win!", "Game Over!", closed));
  EXPECT_EQ(h.lobby.census(), lobby::Census{});
}

TEST(KeptRooms, AreGivenUpAfterTwoMinutes) {
  KeyedFriends f;
  f.drop_both();
  EXPECT_THAT(f.take_log(), Not(Contains(testing::EndsWith("abandoned"))));
  f.pass(2min - lobby::short_drop);
  EXPECT_THAT(f.take_log(), ElementsAre(testing::EndsWith("abandoned")));
  EXPECT_EQ(f.lobby.census(), lobby::Census{});
  EXPECT_THAT(f.heard_in_full(f.join(adas_start)),
              AllOf(Contains("@key new"), Contains("Waiting for other player!")));
}

TEST(KeptRooms, GoOnForAnyoneWithTheirCodeAndStillKnowTheirKeys) {
  for (const std::string& start : {keyed("Ada", "again"), staying("Cy"), keyed("", "nameless")}) {
    KeyedFriends f;
    f.drop_both();
    const Id first = f.join(start);
    EXPECT_THAT(f.heard(first), testing::IsSupersetOf({"Your Turn!", "[_o_|]"})) << start;
    EXPECT_EQ(f.state(first).word_number(), 2);
    EXPECT_EQ(f.state(first).won, 1);
    EXPECT_EQ(f.state(f.join(bobs_start)).you, 2);
  }
}

TEST(KeptRooms, OutlastPassersByWhoComeWithTheirCodeOrWithout) {
  KeyedFriends f;
  f.drop_both();
  for (const char* key : {"x", "y", "z"}) {
    f.drop_for_long(f.join(std::string{"0 stay=1 key="} + key));
    f.say(f.join(keyed("Cy", key)), "bye");
  }
  EXPECT_THAT(f.heard_in_full(f.join(adas_start)),
              AllOf(Contains("@key back"), Contains("[_o_|]")));
}

TEST(KeptRooms, NeedAFreeSlotToComeBackTo) {
  KeyedFriends f{{.max_clients = 2}};
  f.drop_both();
  const auto [first, second] = f.pair("0 stay=1 key=x", "0");
  EXPECT_THAT(f.heard(f.join(adas_start)), ElementsAre("server-overloaded", closed));
  f.disconnect(second);
  EXPECT_THAT(f.heard(f.join(adas_start)), Contains("[_o_|]"));
}

TEST(KeptRooms, AreAThousandAtMostAndTheOldestGoesFirst) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 500}};
  for (int key = 0; key <= 1000; ++key) {
    h.disconnect(h.join(fmt::format("0 key={}", key)));
    h.pass(key % 500 == 0 ? lobby::Duration{lobby::short_drop} : 1ms);
  }
  EXPECT_EQ(h.lobby.census(), lobby::Census{.kept_rooms = 1000});
  EXPECT_FALSE(is_back(h, h.join("0 key=0")));
  EXPECT_TRUE(is_back(h, h.join("0 key=1")));
  h.lobby.drain(h.now);
  EXPECT_EQ(h.lobby.census().kept_rooms, 0);
}

TEST(KeptRooms, WaitForOneWhoDroppedThoughTheOtherThenQuits) {
  KeyedFriends f;
  f.drop_for_long(f.ada);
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
  EXPECT_EQ(h.lobby.census(), lobby::Census{});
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

TEST(Goodbye, GivesUpTheTurnTheSlotAndTheKeyAtOnce) {
  KeyedFriends f;
  f.say(f.ada, "bye");
  EXPECT_THAT(f.heard(f.bob),
              ElementsAre("* Ada has left", "Your Turn!", "[_o_|]", "Misses left: 6"));
  EXPECT_EQ(f.lobby.census().slots_used, 1);
  EXPECT_FALSE(is_back(f, f.join(adas_start)));
}

TEST(Keys, AreNotStoppedByAListThatAReloadHasTakenAway) {
  HangmanLobby h;
  const std::string start = adas_start + " list=animals";
  const auto [ada, bob] = h.pair(start, staying("Bob"));
  hangman::Rules rules = rules_with("dog");
  rules.lists.pop_back();
  h.game.configure(rules, {});
  h.drop_for_long(ada);
  EXPECT_EQ(h.state(h.join(start)).you, 1);
}

}  // namespace
}  // namespace test
