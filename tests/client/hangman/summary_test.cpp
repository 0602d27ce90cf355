#include "client/hangman/summary.hpp"

#include <gmock/gmock.h>

namespace hangman {
namespace {

TEST(Summary, TellsHowEachWordEndedAndWhatEachPlayerBrought) {
  Round round{.words = {{Outcome::won, 0, "dog"},
                        {Outcome::won, 1, "ice cream"},
                        {Outcome::lost, 6, "jazz"},
                        {Outcome::undecided, 2, "c\x1B_"}},
              .players = {{"Ada", 7, 2, 0}, {"Ada#2", 1, 0, 1}}};
  EXPECT_THAT(Summary{round}.lines(),
              testing::ElementsAre("Found 2 of 4 words so far", " 1. dog (found, no misses)",
                                   " 2. ice cream (found, 1 miss)", " 3. jazz (lost)",
                                   " 4. c?_ (not finished)", "Ada: 7 letters found, 2 words solved",
                                   "Ada#2: 1 letter found, 0 words solved, 1 word set"));
  round.words.resize(words_in_a_round, {Outcome::won, 3, "cat"});
  EXPECT_EQ(Summary{round}.headline, "Found 8 of 10 words");
  EXPECT_THAT(Summary{Round{}}.lines(), testing::IsEmpty());
}

TEST(Summary, CountsAndMarksTheWordsFoundWithoutAClueAndNamesTheBestRound) {
  Round round{.words = {{Outcome::won, 0, "dog", true}, {Outcome::won, 4, "cat"}},
              .length = 3,
              .best = Score{3, 3, 0}};
  EXPECT_THAT(Summary{round}.lines(),
              testing::ElementsAre("Found 2 of 2 words so far, 1 without a clue",
                                   " 1. dog (found, no misses) ★", " 2. cat (found, 4 misses)",
                                   "Best round so far on Normal: 3 of 3 words"));
  round.words.push_back({Outcome::won, 1, "emu"});
  EXPECT_EQ(Summary{round}.headline, "Found 3 of 3 words, 1 without a clue");
  EXPECT_EQ(Summary{round}.best, "A new best round on Normal! It beats 3 of 3 words");
  round.best = round.score();
  EXPECT_EQ(Summary{round}.best, "Best round so far on Normal: 3 of 3 words, 1 without a clue");
}

}  // namespace
}  // namespace hangman
