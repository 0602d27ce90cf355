// Clocks and limits that must begin afresh, and seats that must not change hands.

#include <string>

#include "lobby/text/refusals.hpp"
#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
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

TEST(Namesakes, OneWhoAnswersThePingKeepsTheirSeatBesideAnOlderClient) {
  HangmanLobby h;
  const auto [ada, older] = h.pair("2 room=den name=Ada stay=1", "2 room=den name=Bob");
  const Id namesake = h.join("2 room=den name=Ada stay=1");
  h.say(ada, "pong");
  EXPECT_THAT(h.heard(namesake), ElementsAre("Error! " + std::string{text::room_in_use}, closed));
  EXPECT_THAT(h.heard(ada), ElementsAre("@ping"));
  EXPECT_THAT(h.heard(older), IsEmpty());
}

TEST(Namesakes, ASoloGameAndTheOpenQueueAreNotSearchedForEachOther) {
  HangmanLobby h;
  const Id alone = h.join("0 name=Ada stay=1");
  h.heard(alone);
  EXPECT_THAT(h.heard(h.join("2 name=Ada stay=1")), ElementsAre("Waiting for other player!"));
  EXPECT_THAT(h.heard(alone), IsEmpty());
}

}  // namespace
}  // namespace test
