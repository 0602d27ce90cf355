// How a lasting room goes from one word to the next.

#include <set>

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::Role;
using hangman::RoomState;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(LastingRoom, TheMessagesOfItsStateByteForByte) {
  HangmanLobby h;
  const Id ada = h.join(staying("Ada"));
  h.join("2 room=tiger stay=1");
  EXPECT_THAT(
      h.heard_in_full(ada),
      ElementsAre(
          "@hello", "Waiting for other player!", "@lists", "@list 1 default", "@noclues",
          "@list 1 animals", "@noclues", "@round 1", "@seat 1 ready Ada",
          "@room phase=waiting outcome=undecided lasts=1 list=default level=normal you=1 turn=0 "
          "setter=0 heard=0 clues=3 won=0 lost=0 misses=6 idle_ms=600000",
          "Game Starting!", "* You are Player 1; your partner is Player 2",
          "* This word is from the list default", "Your Turn!", "[___|]", "Misses left: 6",
          "@seat 1 guessing Ada", "@seat 2 guessing Player 2",
          "@room phase=playing outcome=undecided lasts=1 list=default level=normal you=1 turn=1 "
          "setter=0 heard=0 clues=3 won=0 lost=0 misses=6 turn_ms=300000 grace_ms=30000 clue=0"));
}

TEST(LastingRoom, SeatsListChatAndTallyCarryOverAndTheTurnsGoOnRound) {
  Friends f;
  f.say(f.ada, "list Animals");
  EXPECT_THAT(f.heard(f.bob), ElementsAre("* Ada chose the list animals for the next word"));
  EXPECT_EQ(f.state(f.bob).list, "default");
  f.say(f.ada, "solve DOG");
  EXPECT_THAT(f.heard(f.bob),
              ElementsAre("* Ada tried \"dog\": correct", "[dog|]", "You Win!", "* Won 1, lost 0"));
  f.heard(f.ada);
  f.say(f.bob, "say say cheese");
  f.say(f.bob, "ready");
  f.say(f.ada, "ready");
  f.say(f.bob, "c");
  EXPECT_THAT(f.heard(f.ada),
              ElementsAre("<Bob> say cheese", "* Bob is ready", "* You are ready", "Game Starting!",
                          "* This word is from the list animals", "Waiting on Player 2...",
                          "[___|]", "Misses left: 6", "* Bob guessed c: correct", "Your Turn!",
                          "[c__|]", "Misses left: 6"));
  EXPECT_EQ(f.state(f.bob).list, "animals");
  EXPECT_EQ(f.state(f.bob).won, 1);
}

TEST(LastingRoom, TwentySecondsAfterTheFirstIsReadyTheOthersWatchAndMayJoinIn) {
  Friends f;
  f.finish_the_word();
  f.pass(100s);
  f.say(f.ada, "ready");
  f.pass(20s - 1ms);
  EXPECT_EQ(f.state(f.bob).room_clock, 20s);
  f.pass(1ms);
  EXPECT_EQ(f.role_of(f.bob), Role::watching);
  EXPECT_EQ(f.state(f.bob).idle_clock, 480s);
  f.say(f.ada, "x");
  EXPECT_EQ(f.state(f.ada).turn, 1);
  f.say(f.bob, "ready");
  f.say(f.ada, "y");
  EXPECT_EQ(f.state(f.ada).turn, 2);
}

TEST(LastingRoom, NewcomersJoinTheTurnsInOrderOfArrivalUpToItsSize) {
  Friends f{rules_with("dog"), {.max_clients = 9, .max_room_size = 3}};
  f.say(f.ada, "d");
  f.heard(f.ada);
  const Id cy = f.join(staying("Cy"));
  EXPECT_THAT(f.heard(cy),
              ElementsAre("Game Starting!", "* You are Player 3; your partners are Ada, Bob",
                          "* This word is from the list default", "Waiting on Player 2 (Bob)...",
                          "[d__|]", "Misses left: 6"));
  EXPECT_THAT(f.heard(f.ada), ElementsAre("* Cy has joined"));
  EXPECT_THAT(f.heard(f.join(staying("Di"))),
              ElementsAre("Error! That room is full: it seats 3.", closed));
  f.say(f.bob, "x");
  EXPECT_THAT(f.heard(f.ada),
              ElementsAre("* Bob guessed x: incorrect", "Waiting on Player 3 (Cy)...", "[d__|x]",
                          "Misses left: 5"));
  f.disconnect(cy);
  EXPECT_THAT(f.heard(f.ada),
              ElementsAre("* Cy has left", "Your Turn!", "[d__|x]", "Misses left: 5"));
  EXPECT_THAT(f.heard(f.join(staying("Di"))), Contains(StartsWith("* You are Player 3")));
}

TEST(LastingRoom, ATurnThatRunsOutMakesAWatcherWhoseSlotIsFreedInTheEnd) {
  Friends f{rules_with("dog"), {.partner_timeout = 100s}};
  f.pass(300s);
  EXPECT_EQ(f.role_of(f.ada), Role::watching);
  f.pass(60s);
  f.say(f.bob, "solve dog");
  f.say(f.bob, "ready");  // and a watcher is not waited for
  EXPECT_EQ(f.state(f.bob).phase, RoomState::Phase::playing);
  f.heard(f.ada);
  f.pass(40s);
  EXPECT_THAT(f.heard(f.ada),
              ElementsAre("Timed out: you sat out for too long.", "Game Over!", closed));
  f.pass(260s);
  EXPECT_THAT(f.heard(f.bob), ElementsAre("* Ada has left", "Timed out: your turn took too long.",
                                          "Game Over!", closed));
  EXPECT_EQ(f.lobby.census(), lobby::Census{});
}

TEST(LastingRoom, IdlingBetweenWordsFreesTheSlot) {
  Friends f;
  f.finish_the_word();
  f.pass(600s - 1ms);
  EXPECT_EQ(f.lobby.census().players, 2);
  f.pass(1ms);
  EXPECT_THAT(f.heard(f.ada),
              ElementsAre("Timed out: you sat out for too long.", "Game Over!", closed));
  EXPECT_EQ(f.lobby.census(), lobby::Census{});
}

TEST(LastingRoom, TheLastGuesserWhoRunsOutOfTimeWatchesTooUntilTheIdleLimit) {
  Friends f{rules_with("dog"), {.partner_timeout = 100s, .turn_timeout = 20s}};
  f.pass(20s);
  f.pass(20s);
  EXPECT_THAT(f.heard(f.bob), Contains("* Your turn ran out, so you are watching"));
  f.pass(79s);
  EXPECT_EQ(f.role_of(f.bob), Role::watching);
  EXPECT_EQ(f.lobby.census().players, 2);
  f.pass(21s);
  EXPECT_THAT(f.heard(f.bob), Contains("Timed out: you sat out for too long."));
  EXPECT_EQ(f.lobby.census(), lobby::Census{});
}

TEST(LastingRoom, AMemberWhoDoesNotStayLeavesAfterOneWord) {
  HangmanLobby h;
  const auto [ada, bob] = h.pair(staying("Ada"), "2 room=tiger name=Bob");
  h.say(ada, "solve dog");
  EXPECT_THAT(h.heard(bob), ElementsAre("* Ada tried \"dog\": correct", "[dog|]", "You Win!",
                                        "Game Over!", closed));
  EXPECT_EQ(h.lobby.census().players, 1);
}

TEST(LastingRoom, WithAPlainClientThereIsOneWordAndNoCommands) {
  HangmanLobby h;
  const auto [ada, plain] = h.pair("2 stay=1", "2");
  EXPECT_FALSE(h.state(ada).has_more_words);
  h.say(ada, "solve dog");
  EXPECT_THAT(h.heard(ada), ElementsAre(HasSubstr("not on offer")));
}

TEST(LastingRoom, SomeoneLeftAloneFromTheOpenQueueQueuesAgain) {
  HangmanLobby h;
  const auto [first, second] = h.pair("2 stay=1", "2 stay=1");
  h.disconnect(second);
  h.say(first, "solve dog");
  h.say(first, "ready");
  EXPECT_EQ(h.state(first).phase, RoomState::Phase::waiting);
  EXPECT_THAT(h.heard(h.join("2")), ElementsAre("Game Starting!", "Waiting on Player 1..."));
}

TEST(LastingRoom, ARefusalBetweenWordsEndsWithItsReason) {
  HangmanLobby h;
  const auto [first, second] = h.pair("2 stay=1", "2 stay=1");
  h.disconnect(second);
  h.say(first, "solve dog");
  h.join("2 room=a");
  h.join("2 room=b");
  h.say(first, "ready");  // which would leave every slot waiting
  EXPECT_THAT(
      h.take_sent(first),
      Contains(message("@end No slot would be left for your partner. Play alone, or try later.")));
}

TEST(LastingRoom, ADrainLetsItFinishItsPresentWord) {
  Friends f;
  const Id resting = f.join("0 stay=1");
  f.say(resting, "solve dog");
  f.heard(resting);
  f.lobby.drain(f.now);
  EXPECT_THAT(f.heard_in_full(resting), ElementsAre("The server is shutting down.", "Game Over!",
                                                    "@end The server is shutting down.", closed));
  f.say(f.ada, "solve dog");
  EXPECT_THAT(f.heard(f.bob),
              ElementsAre("* Ada tried \"dog\": correct", "[dog|]", "You Win!", "* Won 1, lost 0",
                          "The server is shutting down.", "Game Over!", closed));
  EXPECT_EQ(f.lobby.census(), lobby::Census{});
}

TEST(Deck, BeginsAgainIfAllThatIsLeftIsTheWordJustPlayed) {
  Friends f;
  f.finish_the_word();
  f.say(f.ada, "word cow");
  f.say(f.bob, "ready");
  f.say(f.bob, "solve cow");
  f.game.configure(rules_listing({{"dog"}, {"cow"}}), {});
  f.say(f.ada, "ready");
  f.say(f.bob, "ready");
  f.say(f.ada, "solve dog");
  EXPECT_EQ(f.state(f.ada).won, 3);
}

TEST(Deck, DealsEveryWordBeforeAnyAgainAndNeverOneTwiceRunning) {
  const hangman::WordList list{{"a"}, {"aa"}, {"aaa"}, {"aaaa"}};
  HangmanLobby h{rules_listing(list)};
  const Id id = h.join("0 stay=1");
  std::string last;
  std::set<Lines> orders;
  for (int round = 0; round < 50; ++round) {
    Lines dealt;
    while (dealt.size() < list.size()) {
      h.heard(id);
      h.say(id, "a");
      dealt.push_back(h.heard(id).front());
      ASSERT_NE(std::exchange(last, dealt.back()), dealt.back());
      h.game.configure(rules_listing(list), {});  // a reload does not reshuffle
      h.say(id, "ready");
    }
    ASSERT_EQ(std::set(dealt.begin(), dealt.end()).size(), list.size());
    orders.insert(dealt);
  }
  EXPECT_GT(orders.size(), 12);
}

}  // namespace
}  // namespace test
