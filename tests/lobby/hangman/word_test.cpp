#include "lobby/hangman/word.hpp"

#include <gtest/gtest.h>

#include <string>

#include "lobby/text/text.hpp"

namespace test {
namespace {

TEST(Word, ASolutionIsComparedAsAUsKeyboardTypesIt) {
  for (const auto& [word, typed] : {std::pair{"cœur", "coeur"},
                                    {"łódź", "lodz"},
                                    {"straße", "strasse"},
                                    {"Smørrebrød", "smorrebrod"},
                                    {"o’clock", "oclock"},
                                    {"Ice-Cream", "icecream"},
                                    {"ĳs", "ijs"},
                                    {"β-ray", "ray"},
                                    {"ł_ _ß'_", "l__ss_"}}) {
    EXPECT_EQ(hangman::solution_form(word), typed);
  }
  EXPECT_FALSE(hangman::spell_the_same("cour", "cœur"));
}

TEST(Word, EveryLetterCanBeTypedAndAGuessableOneIsItsGuess) {
  for (char32_t character = 'a'; character < 0x3000; ++character) {
    std::string entry;
    text::append_character(entry, character);
    const std::string spelling = hangman::spelling_of("x" + entry);
    if (!hangman::flaw_of(spelling, {.min = 2})) {
      const std::string form = hangman::solution_form(spelling);
      EXPECT_TRUE(hangman::is_a_to_z(form)) << spelling;
      if (const auto guess = hangman::guess_for(character)) {
        EXPECT_EQ(form, (std::string{'x', *guess})) << spelling;
      }
    }
  }
}

TEST(Word, AnApostropheIsPartOfAWordButQuotationMarksAreNot) {
  EXPECT_EQ(hangman::spelling_of("Don’t"), "don't");
  for (const char* spelling : {"o'clock", "dogs'", "'tis", "rock 'n' roll"}) {
    EXPECT_EQ(hangman::flaw_of(spelling, {.max = 9}), std::nullopt) << spelling;
  }
  for (const char* spelling : {"'otter'", "don''t", "'", "cat ' dog"}) {
    EXPECT_EQ(hangman::flaw_of(spelling, {}), hangman::Flaw::other_characters) << spelling;
  }
  EXPECT_EQ(hangman::flaw_of("i'm", {}), hangman::Flaw::too_short);
}

TEST(Word, AClueNeverShowsItsOwnWord) {
  using hangman::masked_clue;
  EXPECT_EQ(masked_clue({"otter", "An OTTER, like all otters"}), "An _____, like all _____s");
  EXPECT_EQ(masked_clue({"café", "A Cafe\u0301 or cafe"}), "A ____ or ____");
  EXPECT_EQ(masked_clue({"ice cream", "Ice-cream is cold"}), "_________ is cold");
  EXPECT_EQ(masked_clue({"don't", "Don’t!"}), "_____!");
  EXPECT_EQ(masked_clue({"ant", "Ants: an important ant"}), "___s: an important ___");
  EXPECT_EQ(masked_clue({"otter", "Not on hot terrain"}), "Not on hot terrain");
  EXPECT_EQ(masked_clue({"otter", ""}), "");
}

}  // namespace
}  // namespace test
