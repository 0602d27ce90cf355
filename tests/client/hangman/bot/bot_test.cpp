#include "client/hangman/bot/bot.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "config/reader/words/word_file.hpp"
#include "tests/support/skip.hpp"

namespace {

TEST(Bot, NarrowsItsDictionaryByTheBoardAndTheMisses) {
  hangman::Bot bot{config::parse_word_file("jug mug rug tug gig fizz", "", {}).list};
  EXPECT_EQ(bot.choose({"___", ""}), 'g');
  EXPECT_EQ(bot.choose({"__g", "u"}), 'e');  // not "gig", whose first letter would show
  EXPECT_EQ(bot.choose({"_ug", "rtm"}), 'j');
  EXPECT_EQ(bot.choose({"_____", "ea"}), 'i');
  EXPECT_EQ(bot.choose({"_", "abcdefghijklmnopqrstuvwxyz"}), std::nullopt);
}

TEST(Bot, TurnsToItsOtherWordsOnlyWhenNoneOfItsOwnFits) {
  int loads = 0;
  hangman::Bot bot{{{"yo-yo"}}, [&loads] {
                     ++loads;
                     return hangman::WordList{{"fizz"}, {"café"}};
                   }};
  EXPECT_EQ(bot.choose({"_o-_o", ""}), 'y');
  EXPECT_EQ(loads, 0);
  EXPECT_EQ(bot.choose({"fi__", ""}), 'z');
  EXPECT_EQ(bot.choose({"_afé", ""}), 'c');
  EXPECT_EQ(loads, 1);
}

TEST(Bot, KnowsTheShippedListsAndTheSystemsDictionary) {
  hangman::Bot bot = hangman::standard_bot();
  EXPECT_EQ(bot.choose({"_ombat", ""}), 'w');
  if (!std::filesystem::exists("/usr/share/dict/american-english")) {
    test::skip_for_lack_of("the system's dictionary", "wamerican");
  }
  EXPECT_EQ(bot.choose({"_igsaws", ""}), 'j');
}

}  // namespace
