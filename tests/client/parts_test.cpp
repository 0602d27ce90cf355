#include <gmock/gmock.h>

#include <filesystem>

#include "client/hangman/bot/bot.hpp"
#include "client/hangman/screen/gallows.hpp"
#include "client/terminal/columns.hpp"
#include "client/terminal/line_editor.hpp"
#include "config/reader/words/word_file.hpp"
#include "tests/support/skip.hpp"

namespace {

using testing::ElementsAre;

std::string edited(std::string_view keys) {
  client::KeyReader reader;
  client::LineEditor line;
  for (const char byte : keys) {
    for (const client::Key& key : reader.feed({&byte, 1})) {
      line.press(key);
    }
  }
  return line.text();
}

TEST(LineEditor, RubsOutAndIgnoresOtherKeys) {
  EXPECT_EQ(edited("zoë\x7F"
                   "e"),
            "zoe");
  EXPECT_EQ(edited("one two \x17"), "one ");
  EXPECT_EQ(edited("one two\x15x"), "x");
  EXPECT_EQ(edited("\x1B[A\x1BOP\x1B[1;5Cx"), "x");
  EXPECT_EQ(edited(std::string(5000, 'a')).size(), client::max_line_bytes);
}

TEST(LineEditor, EditsAtTheCursor) {
  EXPECT_EQ(edited("zër\x1B[D\x1B[D\x1B[3~eb\x1B[C\x1B[Ca"), "zebra");
  EXPECT_EQ(edited("one two three\x1B[D\x1B[D\x17"), "one two ee");
  EXPECT_EQ(edited("\x1B[D\x1B[3~\x7F\x17x"), "x");
  for (const std::string home : {"\x1B[H", "\x1BOH", "\x1B[1~", "\x1B[7~"}) {
    for (const std::string end : {"\x1B[F", "\x1BOF", "\x1B[4~", "\x1B[8~"}) {
      EXPECT_EQ(edited(std::string{"2"}.append(home).append("1").append(end).append("3")), "123");
    }
  }
}

TEST(LineEditor, AFullLineKeepsItsEndAndALongOneScrollsWithTheCursor) {
  client::LineEditor line{"0123456789", 10};
  EXPECT_EQ(line.view("> ", 8).before, "23456789");
  line.press({client::Key::Kind::home});
  line.press({client::Key::Kind::character, U'x'});
  EXPECT_EQ(line.text(), "0123456789");
  EXPECT_EQ(line.view("> ", 8).before, "> ");
  EXPECT_EQ(line.view("> ", 8).after, "012345");
}

TEST(Keys, TheKeypadGivesDigitsAndAltWithALetterGivesNothing) {
  EXPECT_EQ(edited("\x1BOs\x1BOp"), "30");
  EXPECT_EQ(edited("\x1B"
                   "b\x1B[[A\x1B[15~\x1B[<0;3;4m\x1B[M#abx"),
            "x");
  EXPECT_EQ(edited("\x1B[200~a\r\x1B[Ab\x1B[201~"), "a  [Ab");
}

TEST(Columns, WrapsAtSpacesOrWhereItMust) {
  EXPECT_THAT(client::wrap("one two three", 7), ElementsAre("one two", "three"));
  EXPECT_THAT(client::wrap("abcdefgh", 3), ElementsAre("abc", "def", "gh"));
  EXPECT_THAT(client::wrap("ab", -2), ElementsAre("a", "b"));
  EXPECT_EQ(client::last_columns("abcdef", 2), "ef");
}

TEST(Gallows, EveryMissAddsToItAndTheLastCompletesIt) {
  for (int max_misses = 1; max_misses <= 25; ++max_misses) {
    for (int misses = 1; misses <= max_misses; ++misses) {
      EXPECT_NE(hangman::gallows(misses, max_misses), hangman::gallows(misses - 1, max_misses));
    }
    EXPECT_EQ(hangman::gallows(max_misses, max_misses), hangman::gallows(6, 6));
  }
}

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
