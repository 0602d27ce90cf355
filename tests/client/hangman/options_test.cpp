#include "client/hangman/options.hpp"

#include <gmock/gmock.h>

#include "client/hangman/dialogue/dialogue.hpp"

namespace hangman {
namespace {

TEST(Options, TheWayBackHasTheCodeAndTheName) {
  Options options;
  options.server.port = 8080;
  const auto way_back = [&options](const Start& had) {
    Dialogue game;
    game.start(had);
    return options.way_back(game);
  };
  EXPECT_THAT(way_back({.room = "tiger", .name = "-Ada", .stay = true}),
              testing::EndsWith(" localhost 8080 --stay --room tiger --name=-Ada"));
  options.screen = true;
  options.invite = "ssh -t -p 2222 NAME@host";
  EXPECT_THAT(way_back({.room = "tiger", .name = "Bob"}),
              testing::EndsWith(": ssh -t -p 2222 Bob@host tiger"));
  EXPECT_EQ(way_back({.name = "Bob"}), "");
}

}  // namespace
}  // namespace hangman
