// The countdown to the next word, the skip, and the other clocks of a room.

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::Role;
using hangman::RoomState;
using testing::ElementsAre;
using testing::IsEmpty;

class AdaAndBob : public testing::Test, protected Friends {
 protected:
  AdaAndBob() : Friends{rules_with("dog"), {.max_clients = 4}} {}

  /// Forgets what they have heard so far.
  void listen_afresh() {
    heard(ada);
    heard(bob);
  }
};

TEST_F(AdaAndBob, ACountdownThatRanOutBeginsAfreshOnceNobodyIsReady) {
  const Id cy = join(staying("Cy"));
  say(ada, "solve dog");
  say(cy, "word yak");
  pass(20s);
  disconnect(cy);
  listen_afresh();
  say(ada, "ready");
  pass(20s - 1ms);
  EXPECT_THAT(heard(bob), ElementsAre("* Ada is ready"));
  pass(1ms);
  EXPECT_EQ(state(bob).phase, hangman::RoomState::Phase::playing);
}

TEST_F(AdaAndBob, CommandsAreCountedAfreshForEachWord) {
  say(ada, "solve dog");
  for (int command = 0; command < 30; ++command) {
    say(bob, "hint");
  }
  listen_afresh();
  say(bob, "hint");
  EXPECT_THAT(heard(bob), ElementsAre("* Not done: at most 30 commands in 10 seconds"));
  say(ada, "ready");
  say(bob, "ready");
  listen_afresh();
  say(bob, "hint");
  EXPECT_THAT(heard(bob), ElementsAre("* This word has no clue"));
}

TEST_F(AdaAndBob, AWordThatNobodyWasGuessingGoesOnOnceSomeoneJoinsIn) {
  say(ada, "solve dog");
  say(ada, "ready");
  pass(20s);
  disconnect(ada);
  EXPECT_EQ(state(bob).room_clock, 30s);
  say(bob, "ready");
  EXPECT_THAT(heard(bob),
              ElementsAre("* You are in again", "Your Turn!", "[___|]", "Misses left: 6"));
  pass(30s);
  EXPECT_THAT(heard(bob), IsEmpty());
}

TEST(Bots, AreMarkedAndOneThatComesBetweenWordsStartsNoCountdown) {
  Friends f;
  f.finish_the_word();
  f.join(staying("Bot") + " bot=1");
  EXPECT_EQ(f.state(f.ada).members.back(), (hangman::Member{3, Role::undecided, "Bot", true}));
  EXPECT_EQ(f.state(f.ada).room_clock, std::nullopt);
}

TEST_F(AdaAndBob, ArrivingStartsNoCountdownWhileOthersAreDeciding) {
  finish_the_word();
  const Id cy = join(staying("Cy"));
  pass(60s);
  EXPECT_EQ(state(cy).phase, RoomState::Phase::resting);
  EXPECT_EQ(state(cy).room_clock, std::nullopt);
  say(ada, "ready");
  EXPECT_EQ(state(cy).room_clock, 20s);
  say(bob, "ready");
  EXPECT_EQ(role_of(cy), Role::guessing);
}

TEST_F(AdaAndBob, ButOneWhoHasArrivedMayAskForIt) {
  finish_the_word();
  const Id cy = join(staying("Cy"));
  say(cy, "ready");
  EXPECT_EQ(state(ada).room_clock, 20s);
}

TEST_F(AdaAndBob, NoCountdownRunsWhileOnlyTheSetterIsReady) {
  const Id cy = join(staying("Cy"));
  finish_the_word();
  say(ada, "word yak");
  EXPECT_EQ(state(bob).room_clock, std::nullopt);
  pass(60s);
  say(cy, "ready");
  EXPECT_EQ(state(bob).room_clock, 20s);
}

TEST_F(AdaAndBob, ASlowPlayerIsToldWhenTheyCanBeSkipped) {
  EXPECT_EQ(state(ada).grace_clock, 30s);
  EXPECT_EQ(state(bob).grace_clock, std::nullopt);
  disconnect(bob);
  EXPECT_EQ(state(ada).grace_clock, std::nullopt);
}

TEST_F(AdaAndBob, TypingASolutionHoldsOffASkipForAMinuteInAll) {
  pass(25s);
  say(bob, "typing solution");  // out of turn
  EXPECT_EQ(state(bob).skip_clock, 5s);
  say(ada, "typing solution");
  EXPECT_TRUE(state(bob).members.front().is_solving);
  pass(20s);
  say(bob, "skip");
  EXPECT_THAT(heard(bob), ElementsAre("* Not skipped: Ada is typing a solution"));
  say(ada, "typing off");
  EXPECT_EQ(state(ada).grace_clock, 10s);
  say(ada, "typing solution");
  EXPECT_EQ(state(bob).skip_clock, 45s);
  pass(45s);
  say(ada, "typing off");
  say(ada, "typing solution");
  say(bob, "skip");
  EXPECT_EQ(role_of(ada), Role::watching);
}

}  // namespace
}  // namespace test
