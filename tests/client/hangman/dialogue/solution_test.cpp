#include "client/hangman/dialogue/solution.hpp"

#include <gmock/gmock.h>

#include <array>
#include <string>
#include <string_view>

#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace test {
namespace {

std::string verdict_on(std::string_view attempt, const hangman::Board& board) {
  return hangman::why_not_the_word(attempt, board, {"zébu"}).value_or("could be right");
}

TEST(Solution, OneThatCannotBeRightIsToldWhy) {
  const hangman::Board board{"_e__", "a*"};
  EXPECT_EQ(verdict_on("yet", board), "is too short");
  EXPECT_EQ(verdict_on("lemur", board), "is too long");
  EXPECT_EQ(verdict_on("lion", board), "does not fit the letters on the board");
  EXPECT_EQ(verdict_on("deer", board), "does not fit the letters on the board");
  EXPECT_EQ(verdict_on("bear", board), "has the letter A, which was a miss");
  EXPECT_EQ(verdict_on("ZEBU", board), "has been tried already");
  EXPECT_EQ(verdict_on("newt", board), "could be right");
}

TEST(Solution, EveryWayToTypeTheWordIsLetThrough) {
  for (const auto& [attempt, pattern, misses] : {std::array{"CAFE", "___é", ""},
                                                 {"cafe\u0301", "____", ""},
                                                 {"strasse", "s___ß_", ""},
                                                 {"fusse", "__ß_", "s"},
                                                 {"coeur", "_œ__", "oe"},
                                                 {"cœur", "_o___", ""},
                                                 {"icecream", "_c_ c____", ""},
                                                 {"ice\u00A0 cream", "___-_____", ""},
                                                 {"yo\u2013yo", "y_y_", ""}}) {
    EXPECT_EQ(verdict_on(attempt, {pattern, misses}), "could be right") << attempt;
  }
}

// The check lines an attempt up with the board, which holds only while this does.
TEST(Solution, ALetterThatIsHiddenCountsAsTheOneGuessThatFindsIt) {
  for (char32_t character = 'a'; character < 0xD800; ++character) {
    std::string letter;
    text::append_character(letter, character);
    if (const auto guess = hangman::guess_for(character)) {
      ASSERT_EQ(hangman::solution_form(letter), std::string(1, *guess)) << letter;
    }
  }
}

}  // namespace
}  // namespace test
