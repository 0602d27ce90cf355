#include <gmock/gmock.h>

#include "lobby/deadline.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace {

using namespace std::chrono_literals;

TEST(Text, PlainTextIsValidUtf8WithoutControls) {
  for (const char* good : {"", "hello", "Zoë", "日本語", "🙂"}) {
    EXPECT_TRUE(text::is_plain(good)) << good;
    EXPECT_EQ(text::make_plain(good), good);
  }
  for (const char* bad : {"\x1B[2J", "a\nb", "\x7F", "\xC2\x9B", "\xFF", "\xC0\xAF", "\xE2\x82",
                          "\xED\xA0\x80", "\xF4\x90\x80\x80", "\u2028", "\u200F"}) {
    EXPECT_FALSE(text::is_plain(bad)) << bad;
    EXPECT_TRUE(text::is_plain(text::make_plain(bad))) << bad;
  }
  EXPECT_EQ(text::make_plain("a\x1B[31m\xFFz"), "a?[31m?z");
}

TEST(Text, EveryCharacterSurvivesEncoding) {
  for (char32_t c = 0; c <= 0x10FFFF; c += c == 0xD7FF ? 0x801 : 1) {
    std::string encoded;
    text::append_character(encoded, c);
    std::string_view rest = encoded;
    ASSERT_TRUE(text::take_character(rest) == c && rest.empty()) << static_cast<unsigned>(c);
  }
}

TEST(Text, CutsFallBetweenCharacters) {
  EXPECT_EQ(text::first_bytes("aëb", 2), "a");
  EXPECT_EQ(text::first_characters("aëb", 2), "aë");
  std::string line = "aë";
  text::drop_last_character(line);
  EXPECT_EQ(line, "a");
  EXPECT_EQ(text::trim("\u00A0 \tvoilà \u200B\r"), "voilà");
}

TEST(Labels, OnlyNamesMayLeaveAscii) {
  EXPECT_TRUE(text::is_label("Room_7-b"));
  EXPECT_TRUE(text::is_label(std::string(24, 'a')));
  EXPECT_FALSE(text::is_label("Zoë"));
  for (const char* name : {"Zoë", "Ада", "さくら", "민준", "\U0001E900\U0001E923", "علی\u200Cرضا",
                           "Zoe\u0308", "देवनागरी", "ジョン・ドウ", "ééééééééééééééééééééééé_"}) {
    EXPECT_TRUE(text::is_player_name(name)) << name;
  }
  for (const char* bad :
       {"", "a b", "a>", "*", "a\u00A0b", "🙂", "\xFF", "abcdefghijklmnopqrstuvwxy", "\u1160",
        "a\u3164", "\u0301", "-\u0301", "\u200C", "a\u200C", "a\uFE0F"}) {
    EXPECT_FALSE(text::is_label(bad)) << bad;
    EXPECT_FALSE(text::is_player_name(bad)) << bad;
  }
}

TEST(Deadlines, ExpireInTimeOrderUnlessCancelledMovedOrDestroyed) {
  const lobby::TimePoint start;
  lobby::Agenda agenda;
  std::string rung;
  std::map<char, lobby::Deadline> alarms;
  for (const char name : std::string{"edcba"}) {
    alarms.try_emplace(name, agenda, [&rung, name] { rung += name; })
        .first->second.set(start + 1s * (name - 'a'));
  }
  alarms.at('a').set(start + 10s);
  alarms.at('b').cancel();
  alarms.erase('c');
  lobby::expire_until(agenda, start + 4s);
  EXPECT_EQ(rung, "de");
  EXPECT_EQ(alarms.at('d').due(), std::nullopt);
  EXPECT_EQ(alarms.at('a').due(), start + 10s);
  EXPECT_EQ(agenda.size(), 1);
}

}  // namespace
