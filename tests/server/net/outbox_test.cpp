#include "server/net/outbox.hpp"

#include <gmock/gmock.h>

namespace {

using namespace std::chrono_literals;

TEST(Outbox, PacketsWithoutAGapShareAWrite) {
  server::Outbox outbox;
  outbox.push("ab", 0ms);
  outbox.push("cd", 0ms);
  EXPECT_EQ(outbox.next_write(), "abcd");
  EXPECT_EQ(outbox.mark_written(4), 0ms);
  EXPECT_TRUE(outbox.empty());
}

TEST(Outbox, TheGapFallsBetweenPacketsEvenAfterAPartialWrite) {
  server::Outbox outbox;
  outbox.push("abc", 20ms);
  outbox.push("de", 20ms);
  EXPECT_EQ(outbox.next_write(), "abc");
  EXPECT_EQ(outbox.mark_written(1), 0ms);
  EXPECT_EQ(outbox.next_write(), "bc");
  EXPECT_EQ(outbox.mark_written(2), 20ms);
  EXPECT_EQ(outbox.next_write(), "de");
  EXPECT_EQ(outbox.mark_written(2), 0ms);
}

TEST(Outbox, HoldsExactly64KiB) {
  server::Outbox outbox;
  EXPECT_TRUE(outbox.push(std::string(65536, 'x'), 0ms));
  EXPECT_FALSE(outbox.push("x", 0ms));
}

}  // namespace
