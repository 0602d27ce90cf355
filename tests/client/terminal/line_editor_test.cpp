#include "client/terminal/line_editor.hpp"

#include <gmock/gmock.h>

namespace {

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

TEST(Keys, TheKeypadGivesDigitsAndAltWithMostLettersGivesNothing) {
  EXPECT_EQ(edited("\x1BOs\x1BOp"), "30");
  EXPECT_EQ(edited("\x1B"
                   "b\x1B[[A\x1B[15~\x1B[<0;3;4m\x1B[M#abx"),
            "x");
  EXPECT_EQ(edited("\x1B[200~a\r\x1B[Ab\x1B[201~"), "a  [Ab");
}

TEST(LineEditor, DeletesAndMovesByWords) {
  EXPECT_EQ(edited("one two \x1B\x7F"), "one ");
  EXPECT_EQ(edited("one two\x1B\b"), "one ");
  for (const auto& [left, right] : {std::pair<std::string, std::string>{"\x1B[1;5D", "\x1B[1;5C"},
                                    {"\x1BOd", "\x1BOc"},
                                    {"\033b", "\033f"}}) {
    EXPECT_EQ(
        edited(
            std::string{"one  zoë two"}.append(left).append(left).append("[").append(right).append(
                "]")),
        "one  [zoë] two");
    EXPECT_EQ(edited(std::string{left}.append("x").append(right).append("y")), "xy");
  }
}

}  // namespace
