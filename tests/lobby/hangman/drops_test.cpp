// What a player with a key keeps through a drop, and what the others are told.

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::Role;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

Lines chat_in(Lines transcript) {
  std::erase_if(transcript, [](const std::string& line) { return !line.starts_with("<Bob>"); });
  return transcript;
}

TEST(ShortDrop, KeepsTheSlotAndTheTurnWithItsRunningClock) {
  KeyedFriends f{{.max_clients = 2}};
  f.disconnect(f.ada);
  f.pass(10s);
  EXPECT_THAT(f.heard(f.join("0")), ElementsAre("server-overloaded", closed));
  const Id back = f.join(adas_start);
  EXPECT_EQ(f.state(back).turn, 1);
  EXPECT_EQ(f.state(back).turn_clock, 290s);
  f.pass(10s);
  EXPECT_THAT(f.heard(f.bob), ElementsAre("* Ada has lost the connection", "* Ada is back"));
}

TEST(ShortDrop, KeepsReady) {
  KeyedFriends f;
  f.say(f.ada, "solve dog");
  f.say(f.ada, "ready");
  f.disconnect(f.ada);
  f.pass(10s);
  const Id back = f.join(adas_start);
  EXPECT_EQ(f.state(back).member(1)->role, Role::ready);
  EXPECT_EQ(f.state(back).room_clock, 10s);
}

TEST(ShortDrop, KeepsTheCountdownHeldForAWordThatIsBeingTyped) {
  KeyedFriends f;
  f.say(f.ada, "solve dog");
  f.say(f.ada, "typing on");
  f.disconnect(f.ada);
  f.say(f.bob, "ready");
  f.pass(10s);
  const Id back = f.join(adas_start);
  f.pass(30s);
  EXPECT_TRUE(f.state(f.bob).member(1)->is_typing);
  f.say(back, "word yak");
  EXPECT_EQ(f.state(f.bob).setter, 1);
}

TEST(ShortDrop, DoesNotHideHowAWordEndedMeanwhileThoughTheLinkSeemedAlive) {
  KeyedFriends f;
  f.say(f.ada, "a");
  f.say(f.bob, "solve dog");
  EXPECT_THAT(f.heard(f.join(adas_start)), ElementsAre("[dog|a]", "You Win!"));
}

TEST(ShortDrop, PairsNobodyInTheQueueWithTheDeadLink) {
  HangmanLobby h;
  h.disconnect(h.join("2 key=a"));
  const Id plain = h.join("2");
  EXPECT_THAT(h.heard(plain), ElementsAre("Waiting for other player!"));
  h.join("2 key=a");
  EXPECT_THAT(h.heard(plain), Contains("Game Starting!"));
}

TEST(LongDrop, PassesTheTurnOnAndIsNotCalledLeaving) {
  for (const std::string stay : {"0", "1"}) {
    HangmanLobby h;
    const auto [ada, bob] = h.pair(adas_start, "2 room=tiger name=Bob stay=" + stay);
    h.drop_for_long(ada);
    EXPECT_THAT(h.heard(bob), testing::IsSupersetOf({"* Ada has dropped", "Your Turn!"}));
    EXPECT_EQ(h.lobby.census().slots_used, 1);
    EXPECT_THAT(h.heard(h.join(staying("Cy"))), Contains("* Ada has dropped"));
    h.pass(2min);
    EXPECT_THAT(h.heard(h.join(staying("Di"))), Not(Contains("* Ada has dropped")));
  }
}

TEST(OpenRoom, IsAnnouncedToWhoeverHadDroppedWhenItWasOpened) {
  KeyedFriends f;
  f.disconnect(f.ada);
  f.say(f.bob, "open");
  EXPECT_THAT(f.heard(f.join(adas_start)), Contains(testing::StartsWith("* This room is open")));
}

TEST(MissedChat, IsKeptForAKeyAndTheSenderIsToldSo) {
  for (const auto away : {1s, 100s}) {
    KeyedFriends f;
    f.say(f.bob, "say before");
    f.disconnect(f.ada);
    f.pass(away);
    f.heard(f.bob);
    f.say(f.bob, "say meanwhile");
    EXPECT_THAT(f.heard(f.bob),
                ElementsAre("* Ada will get that line only if the connection comes back"));
    EXPECT_THAT(chat_in(f.heard(f.join(keyed("Ada", "other")))), IsEmpty());
    EXPECT_THAT(chat_in(f.heard(f.join(adas_start))), ElementsAre("<Bob> meanwhile"));
    EXPECT_THAT(chat_in(f.heard(f.join(adas_start))), IsEmpty());
  }
}

TEST(MissedChat, IncludesWhatWentIntoASilentLinkIfTheClientSaysWhatItHasSeen) {
  KeyedFriends f;
  f.say(f.bob, "say one");
  f.say(f.bob, "say two");
  EXPECT_THAT(chat_in(f.heard(f.join(adas_start + " seen=1"))), ElementsAre("<Bob> two"));
  for (const char* seen : {" seen=2", " seen=99", " seen=x"}) {
    EXPECT_THAT(chat_in(f.heard(f.join(adas_start + seen))), IsEmpty()) << seen;
  }
}

TEST(MissedChat, IsFiftyLinesAtMostAndTheirReaderIsToldOfAnyMore) {
  KeyedFriends f;
  f.disconnect(f.ada);
  for (int line = 1; line <= 52; ++line) {
    f.say(f.bob, fmt::format("say {}", line));
    f.pass(1s);
  }
  const Lines transcript = f.heard(f.join(adas_start + " seen=0"));
  EXPECT_THAT(transcript, Contains("* Only the last 50 lines of chat were kept for you"));
  ASSERT_THAT(chat_in(transcript), testing::SizeIs(50));
  EXPECT_EQ(chat_in(transcript).front(), "<Bob> 3");
  f.say(f.bob, "say next");
  EXPECT_THAT(chat_in(f.heard(f.join(adas_start + " seen=50"))), ElementsAre("<Bob> next"));
}

TEST(MissedChat, IsNotTakenOnceNobodyIsAwaited) {
  KeyedFriends f;
  f.drop_for_long(f.ada);
  f.pass(2min);
  f.heard(f.bob);
  f.say(f.bob, "say hello?");
  EXPECT_THAT(f.heard(f.bob), ElementsAre("* Chat not sent: your partner is not here"));
}

}  // namespace
}  // namespace test
