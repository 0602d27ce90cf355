#include <gmock/gmock.h>

#include "lobby/deadline_queue.hpp"
#include "lobby/labels.hpp"
#include "lobby/table.hpp"
#include "lobby/text.hpp"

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
  EXPECT_TRUE(lobby::is_label("Room_7-b"));
  EXPECT_TRUE(lobby::is_label(std::string(24, 'a')));
  EXPECT_FALSE(lobby::is_label("Zoë"));
  for (const char* name : {"Zoë", "Ада", "さくら", "민준", "ééééééééééééééééééééééé_"}) {
    EXPECT_TRUE(lobby::is_player_name(name)) << name;
  }
  for (const char* bad :
       {"", "a b", "a>", "*", "a\u00A0b", "🙂", "\xFF", "abcdefghijklmnopqrstuvwxy"}) {
    EXPECT_FALSE(lobby::is_label(bad)) << bad;
    EXPECT_FALSE(lobby::is_player_name(bad)) << bad;
  }
}

TEST(Table, RenamingOneSeatLeavesTheRoomAndTheOtherSeat) {
  lobby::Table table{1, "tiger"};
  std::array<std::string, 2> names;
  for (const char* name : {"Ada", "さくらさくらさくらさくら", "", "B"}) {
    for (const lobby::Seat seat : {lobby::Seat{1}, lobby::Seat{0}}) {
      table.set_name(seat, names.at(seat) = name);
      EXPECT_EQ(table.room(), "tiger");
      EXPECT_EQ(table.name(0), names[0]);
      EXPECT_EQ(table.name(1), names[1]);
    }
  }
}

class Alarm final : public lobby::Deadline {
 public:
  Alarm(std::string& record, char name) : record_{record}, name_{name} {}

 private:
  void expired() override { record_ += name_; }

  std::string& record_;
  char name_;
};

TEST(DeadlineQueue, ExpiresInTimeOrderAcrossLengths) {
  std::string rung;
  Alarm a{rung, 'a'};
  Alarm b{rung, 'b'};
  Alarm c{rung, 'c'};
  const lobby::TimePoint start;
  lobby::DeadlineQueue queue;
  queue.schedule(a, start, 10s);
  queue.schedule(b, start + 1s, 2s);
  queue.schedule(c, start + 2s, 10s);
  EXPECT_EQ(queue.next_due(), start + 3s);
  queue.expire_until(start + 10s);
  EXPECT_EQ(rung, "ba");
  queue.schedule(c, start + 10s, 10s);
  EXPECT_EQ(queue.next_due(), start + 20s);
}

TEST(DeadlineQueue, ForgetsWhatIsCancelledOrDestroyed) {
  std::string rung;
  lobby::DeadlineQueue queue;
  Alarm cancelled{rung, 'c'};
  Alarm heir{rung, 'h'};
  {
    Alarm destroyed{rung, 'd'};
    Alarm first_owner{rung, 'f'};
    queue.schedule(destroyed, {}, 1s);
    queue.schedule(cancelled, {}, 1s);
    queue.schedule(first_owner, {}, 1s);
    heir.inherit_deadline(first_owner);
  }
  cancelled.cancel_deadline();
  queue.expire_until(lobby::TimePoint{} + 1s);
  EXPECT_EQ(rung, "h");
  EXPECT_EQ(queue.next_due(), std::nullopt);
}

}  // namespace
