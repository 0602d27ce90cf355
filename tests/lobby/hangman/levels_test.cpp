// What help each level gives, how a room's level is chosen, and its best rounds.

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using hangman::Level;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

hangman::Rules with_a_clue() { return rules_listing({{"dog", "It barks", "pets"}}); }

/// Asks for the clue, solves the word, begins the next, and says whether the clue came.
bool gets_a_clue(HangmanLobby& h, Id id) {
  h.say(id, "hint");
  const bool came = !h.state(id).clue.empty();
  h.say(id, "solve dog");
  h.say(id, "ready");
  return came;
}

int clues_in(int words, HangmanLobby& h, Id id) {
  int count = 0;
  for (int word = 0; word < words; ++word) {
    count += gets_a_clue(h, id) ? 1 : 0;
  }
  return count;
}

TEST(Levels, GiveTenThreeOrNoCluesInEachRound) {
  for (const auto& [start, clues] : {std::pair{"0 stay=1", 3},
                                     {"0 stay=1 level=easy", 10},
                                     {"0 stay=1 level=NORMAL", 3},
                                     {"0 stay=1 level=hard", 0}}) {
    HangmanLobby h{with_a_clue()};
    const Id id = h.join(start);
    EXPECT_EQ(clues_in(10, h, id), clues) << start;
    EXPECT_EQ(clues_in(10, h, id), clues) << start;
  }
}

TEST(Levels, ShowTheClueUnaskedOnlyOnEasy) {
  for (const Level level : hangman::levels) {
    HangmanLobby h{with_a_clue()};
    const Id id = h.join(fmt::format("0 level={}", name_of(level)));
    h.receive(id, guesses("abc"));
    EXPECT_EQ(h.state(id).clue, "");
    h.say(id, "e");
    EXPECT_EQ(h.state(id).clue, level == Level::easy ? "It barks" : "");
  }
}

TEST(Levels, TellTheTopicAndTheListWithinTheMixExceptOnHard) {
  hangman::Rules rules = rules_with("dog");
  rules.lists.back() = {"animals", {{"cat", "It purrs", "pets"}}};
  rules.default_is_built_in = true;
  HangmanLobby h{rules};
  EXPECT_THAT(h.heard_in_full(h.join("0 stay=1")),
              testing::IsSupersetOf({"* Topic: pets", "@topic pets", "@from animals",
                                     "* Level: Normal, 3 clues left"}));
  const Lines on_hard = h.heard_in_full(h.join("0 stay=1 level=hard"));
  EXPECT_THAT(on_hard, Not(Contains(HasSubstr("pets"))));
  EXPECT_THAT(on_hard, Not(Contains(testing::AnyOf("@from animals", HasSubstr("list animals")))));
  EXPECT_THAT(on_hard, Contains(testing::EndsWith(" clue=0")));
  const Id relenting = h.join("0 stay=1 level=hard");
  h.say(relenting, "level normal");
  EXPECT_THAT(h.heard(relenting), Contains("* Topic: pets"));
}

TEST(NormalLevel, LetsOnlyTheTurnSpendAClueAndChargesOnceForAWord) {
  Friends h{with_a_clue()};
  h.say(h.bob, "hint");
  EXPECT_THAT(h.heard(h.bob), ElementsAre("* You can spend a clue only on your turn"));
  EXPECT_EQ(h.state(h.bob).clues_left, 3);
  h.say(h.ada, "hint");
  EXPECT_THAT(h.heard(h.bob),
              ElementsAre("* Ada spent a clue, which leaves 2", "* Clue: It barks"));
  h.say(h.ada, "hint");
  h.say(h.bob, "hint");
  EXPECT_EQ(h.state(h.ada).clues_left, 2);
}

TEST(NormalLevel, ChargesNothingForAWordWithNoClue) {
  Friends h;
  h.say(h.ada, "hint");
  EXPECT_EQ(h.state(h.ada).clues_left, 3);
}

TEST(Levels, AlwaysShowAPlayersOwnClueForNothing) {
  for (const Level level : hangman::levels) {
    hangman::Rules rules = with_a_clue();
    rules.level = level;
    Friends h{rules};
    h.finish_the_word();
    h.say(h.ada, "word cat: It purrs");
    h.say(h.bob, "ready");
    h.say(h.bob, "hint");
    const hangman::RoomState room = h.state(h.bob);
    EXPECT_EQ(room.level, level);
    EXPECT_EQ(room.clue, "It purrs");
    EXPECT_EQ(room.clues_left, level == Level::normal ? 3 : 0);
  }
}

TEST(Levels, ChangeAtOnceBeforeARoundsFirstGuessAndOtherwiseWithTheNext) {
  HangmanLobby h{with_a_clue()};
  const Id id = h.join("0 stay=1");
  h.say(id, "level hard");
  EXPECT_EQ(h.state(id).level, Level::hard);
  h.say(id, "d");
  h.heard(id);
  h.say(id, "level Easy");
  EXPECT_THAT(h.heard(id), ElementsAre("* You chose Easy for the next round, with free clues"));
  EXPECT_EQ(h.state(id).next_level, Level::easy);
  EXPECT_EQ(clues_in(10, h, id), 0);
  EXPECT_EQ(h.state(id).level, Level::easy);
  EXPECT_EQ(h.state(id).next_level, std::nullopt);
}

TEST(Levels, CannotBeRaisedToHardWithAClueInHand) {
  HangmanLobby h{with_a_clue()};
  const Id id = h.join("0 stay=1 level=easy");
  h.say(id, "hint");
  h.say(id, "level hard");
  EXPECT_EQ(h.state(id).level, Level::easy);
  EXPECT_EQ(h.state(id).next_level, Level::hard);
}

TEST(Levels, FollowTheFirstChoiceThatIsNamedAndSaySo) {
  HangmanLobby h{with_a_clue()};
  const Id ada = h.join("2 room=tiger level=hard");
  const Id bob = h.join("2 room=tiger level=easy");
  EXPECT_THAT(h.heard(bob), Contains("* This round is on Hard, not Easy"));
  EXPECT_EQ(h.state(ada).level, Level::hard);
}

TEST(Levels, RefuseAnUnknownName) {
  Friends h{with_a_clue()};
  h.say(h.ada, "level brutal");
  EXPECT_THAT(h.heard(h.ada), ElementsAre(HasSubstr("easy, normal or hard")));
  EXPECT_THAT(h.heard(h.join("0 level=brutal")),
              ElementsAre("Error! The level is easy, normal or hard.", closed));
}

TEST(Levels, EachHaveTheirOwnBestRound) {
  HangmanLobby h{with_a_clue()};
  const Id id = h.join("0 stay=1 level=easy");
  clues_in(10, h, id);
  EXPECT_EQ(h.state(id).round->best, (hangman::Score{10, 10, 0}));
  h.say(id, "level normal");
  EXPECT_EQ(h.state(id).round->best, std::nullopt);
  clues_in(10, h, id);
  EXPECT_EQ(h.state(id).round->best, (hangman::Score{10, 10, 7}));
  h.say(id, "level easy");
  EXPECT_EQ(h.state(id).round->best, (hangman::Score{10, 10, 0}));
}

}  // namespace
}  // namespace test
