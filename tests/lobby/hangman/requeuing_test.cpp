// What a player from the open queue keeps when their partner has gone.

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// From the open queue, back in it with the list "animals" and the word "jinx".
Id requeued_ada(HangmanLobby& h, std::string_view start_of_one_who_waits = "") {
  const auto [bob, ada] = h.pair("2 name=Bob stay=1", "2 name=Ada stay=1");
  h.say(bob, "solve dog");
  h.say(ada, "list animals");
  h.say(ada, "word jinx");
  if (!start_of_one_who_waits.empty()) {
    const Id waiting = h.join(start_of_one_who_waits);
    h.say(waiting, "word quiz");
    h.heard(waiting);
  }
  h.heard(ada);
  h.disconnect(bob);
  return ada;
}

TEST(Requeuing, KeepsTheListOfThePlayersStartThoughThePartnersWasPlayed) {
  HangmanLobby h;
  const auto [bob, ada] = h.pair("2 stay=1 list=default", "2 stay=1 list=animals");
  h.say(bob, "solve dog");
  h.disconnect(bob);
  h.say(ada, "ready");
  EXPECT_EQ(h.state(ada).phase, hangman::RoomState::Phase::waiting);
  EXPECT_EQ(h.state(ada).list, "animals");
}

TEST(Requeuing, KeepsTheListThatThePlayerChoseLast) {
  HangmanLobby h;
  const auto [bob, ada] = h.pair("2 stay=1", "2 stay=1 list=default");
  h.say(bob, "solve dog");
  h.say(ada, "list animals");
  h.disconnect(bob);
  h.say(ada, "ready");
  EXPECT_EQ(h.state(ada).list, "animals");
}

TEST(Requeuing, KeepsTheListAndTheWordAndIntroducesTheNextPartner) {
  HangmanLobby h;
  const Id ada = requeued_ada(h);
  EXPECT_THAT(h.heard(ada), ElementsAre("* Bob has left", "Waiting for other player!"));
  const Id cy = h.join("2 name=Cy stay=1");
  EXPECT_THAT(h.heard(ada), ElementsAre("Game Starting!", "* You are Player 1; your partner is Cy",
                                        "* Ada set this word", "Waiting on Player 2...", "[____|]",
                                        "Misses left: 6"));
  h.say(cy, "solve jinx");
  h.say(cy, "ready");
  h.heard(ada);
  h.say(ada, "ready");
  EXPECT_THAT(h.heard(ada), ElementsAre("* You are ready", "Game Starting!",
                                        "* This word is from the list animals", "Your Turn!",
                                        "[___|]", "Misses left: 6"));
}

TEST(Requeuing, IfBothHaveAWordEachIsPlayedInTurn) {
  HangmanLobby h;
  const Id ada = requeued_ada(h, "2 name=Cy stay=1");
  const Id cy = ada + 1;
  EXPECT_EQ(h.state(ada).setter, 1);
  h.say(ada, "solve quiz");
  h.say(cy, "ready");
  EXPECT_EQ(h.state(cy).setter, 2);
  h.say(cy, "solve jinx");
  EXPECT_EQ(h.state(cy).won, 3);  // Ada brought her round, and its tally
  EXPECT_EQ(h.state(cy).list, "animals");
}

/// Plays `count` words, each of which one letter solves, and then has Bob leave and the other go
/// on.
Id left_alone_after(HangmanLobby& h, const std::string& start, int count) {
  const auto [bob, stayer] = h.pair("2 name=Bob stay=1", start);
  for (int word = 0; word < count; ++word) {
    h.say(bob, "ready");
    h.say(stayer, "ready");
    for (const char* letter : {"a", "b", "c"}) {
      h.say(bob, letter);
      h.say(stayer, letter);
    }
  }
  h.say(bob, "bye");
  return stayer;
}

const hangman::WordList one_letter_each{{"aaa"}, {"bbb"}, {"ccc"}};

TEST(Requeuing, KeepsTheRoundAndTheDeckForTheNextPartner) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    HangmanLobby h{rules_listing(one_letter_each), {}, seed};
    const Id ada = left_alone_after(h, "2 name=Ada stay=1", 2);
    const hangman::Round before = h.state(ada).round.value();
    h.say(ada, "ready");
    EXPECT_EQ(h.state(ada).round, before);
    const Id cy = h.join("2 name=Cy stay=1");
    for (const char* letter : {"a", "b", "c"}) {
      h.say(ada, letter);
      h.say(cy, letter);
    }
    const hangman::Round after = h.state(cy).round.value();
    ASSERT_THAT(after.words, testing::SizeIs(3));
    EXPECT_TRUE(after.continues(before));
    EXPECT_THAT(before.words,
                testing::Each(testing::Field(&hangman::PlayedWord::spelling,
                                             testing::Ne(after.words.back().spelling))));
  }
}

TEST(Requeuing, TheNamelessKeepTheirOwnLineInTheRecord) {
  HangmanLobby h;
  const auto [first, second] = h.pair("2 stay=1", "2 stay=1");
  h.say(first, "x");
  h.say(second, "solve dog");
  h.disconnect(first);
  h.say(second, "ready");
  EXPECT_THAT(h.state(second).round->players, Contains(hangman::Contribution{"Player 1", 0, 1, 0}));
}

TEST(Requeuing, OfTwoRoundsThatOfTheOneWhoWaitedLongerGoesOn) {
  HangmanLobby h{rules_listing(one_letter_each), {.max_clients = 4}};
  const Id ada = left_alone_after(h, "2 name=Ada stay=1", 1);
  const Id cy = left_alone_after(h, "2 name=Cy stay=1", 2);
  const hangman::Round adas = h.state(ada).round.value();
  h.say(ada, "ready");
  h.say(cy, "ready");
  EXPECT_EQ(h.state(cy).round, adas);
}

TEST(Requeuing, ARoundGoesOnWithSomeoneWhoWaitedWithoutOne) {
  HangmanLobby h{rules_listing(one_letter_each)};
  const Id ada = left_alone_after(h, "2 name=Ada stay=1", 2);
  const Id cy = h.join("2 name=Cy stay=1");
  h.say(ada, "ready");
  EXPECT_EQ(h.state(cy).word_number(), 3);
}

TEST(Requeuing, TheTallyAgreesWithTheRoundWhenAPartnerReturnsLate) {
  HangmanLobby h;
  const auto [ada, bob] = h.pair("2 name=Ada stay=1 key=a", "2 name=Bob stay=1 key=b");
  h.say(ada, "solve dog");
  h.drop_for_long(ada);
  h.say(bob, "ready");
  h.pass(std::chrono::seconds{30});
  EXPECT_EQ(h.state(bob).phase, hangman::RoomState::Phase::waiting);
  const Id back = h.join("2 name=Ada stay=1 key=a");
  h.say(back, "ready");
  h.say(bob, "solve dog");
  for (const Id id : {back, bob}) {
    EXPECT_EQ(h.state(id).won, 2);
    EXPECT_EQ(h.state(id).round->score().found, 2);
  }
}

}  // namespace
}  // namespace test
