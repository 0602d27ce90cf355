#include <gmock/gmock.h>

#include "config/system/locked_file.hpp"
#include "server/banner.hpp"
#include "server/net/outbox.hpp"
#include "server/net/tcp_transport.hpp"

namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::StartsWith;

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

std::string banner_for(const std::string& address) {
  return server::banner(address, {{"Hangman", "play", 80}}, {"192.0.2.7", "2001:db8::7"});
}

TEST(Banner, OnLoopbackItSaysHowToLetOthersIn) {
  EXPECT_THAT(banner_for("127.0.0.1"),
              AllOf(StartsWith("Hangman: listening on 127.0.0.1:80\n"),
                    HasSubstr("play 127.0.0.1 80\n"), HasSubstr("--host 0.0.0.0")));
  EXPECT_THAT(banner_for("::1"), StartsWith("Hangman: listening on [::1]:80\n"));
}

TEST(Banner, OnAWildcardItListsTheAddressesThatWork) {
  EXPECT_THAT(banner_for("0.0.0.0"), AllOf(HasSubstr("play 192.0.2.7 80\n"), Not(HasSubstr("db8")),
                                           Not(HasSubstr("--host"))));
  EXPECT_THAT(banner_for("::"),
              AllOf(HasSubstr("play 192.0.2.7 80\n"), HasSubstr("play 2001:db8::7 80\n")));
}

TEST(Lingering, OnlyAFinishedGameGetsTwoMinutes) {
  EXPECT_EQ(server::linger_limit(lobby::Departure::game_over), 120s);
  EXPECT_EQ(server::linger_limit(lobby::Departure::refused), 10s);
}

TEST(ScoreFolder, OneThatCannotBeSyncedIsNoFailure) {
#ifdef __linux__
  EXPECT_NO_THROW(config::sync_folder("/proc"));  // which answers EINVAL
#endif
  EXPECT_THROW(config::sync_folder("/no/such"), std::system_error);
}

}  // namespace
