#include "server/banner.hpp"

#include <gmock/gmock.h>

namespace {

using testing::HasSubstr;
using testing::StartsWith;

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

}  // namespace
