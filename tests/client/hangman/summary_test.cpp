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
  EXPECT_THAT(summary_lines(round),
              testing::ElementsAre("Found 2 of 4 words so far", " 1. dog (found, no misses)",
                                   " 2. ice cream (found, 1 miss)", " 3. jazz (lost)",
                                   " 4. c?_ (not finished)", "Ada: 7 letters found, 2 words solved",
                                   "Ada#2: 1 letter found, 0 words solved, 1 word set"));
  round.words.resize(words_in_a_round, {Outcome::won, 3, "cat"});
  EXPECT_EQ(summary_lines(round).front(), "Found 8 of 10 words");
  EXPECT_THAT(summary_lines({}), testing::IsEmpty());
}

}  // namespace
}  // namespace hangman
