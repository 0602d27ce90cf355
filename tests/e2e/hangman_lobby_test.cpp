// The lobby's page, --who and the levels, in the real client.

#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(LobbyPage, ShowsATableAsItOpensAndJoinsItWithTheLastSlot) {
  RunningServer server{{.words = "word,clue\ndog,It barks"}};
  Peer solo{server.port};
  solo.send(message("0 name=Solitary"));
  solo.read_through("@room");
  VirtualTerminal bob{server.hangman_client({"--screen", "--name", "Bob"})};
  bob.await("See who is here");
  bob.type("w");
  bob.await("Nobody is waiting, and no table is open.");

  VirtualTerminal ada{server.hangman_client({"--screen", "--name", "Ada"})};
  ada.await("Level: as the host has set it");
  ada.type("lllo");
  bob.await("waiting  Hard  default  Ada");
  bob.await("Slots taken: 3 of 3, with yours. Private and solo games: 1.");
  EXPECT_TRUE(bob.was_never_sent("Solitary"));
  EXPECT_THAT(run(server.hangman_client({"--who"})).errors, HasSubstr("--max-clients"));
  bob.type("\r");
  bob.await("Players: >Ada, Bob");
  bob.await("Level: Hard, no clue or topic");

  ada.await("Your turn");
  ada.type("6");
  ada.await("> Hard");
  ada.type("\x1B[A\r");
  bob.await("Level: Normal, 3 clues left");
  ada.await("2 hint");
  ada.type("2");
  bob.await("Level: Normal, 2 clues left");
  bob.await("Clue: It barks");
  bob.type("7");
  ada.await("Bob closed the room");
}

TEST(LobbyPage, JoinsNoOtherTableWhenTheChosenOneGoes) {
  RunningServer server;
  Peer ada{server.port};
  Peer bob{server.port};
  ada.send(message("2 room=apple name=Ada open=1"));
  bob.send(message("2 room=berry name=Bob open=1"));
  ada.read_through("@room");
  bob.read_through("@room");
  VirtualTerminal player{server.hangman_client({"--screen"})};
  player.await("See who is here");
  player.type("w");
  player.await("> apple");
  ada.close();
  player.await("Slots taken: 2 of 3");
  player.type("\r");
  player.await("That table has gone.");
  player.type("\x1B[B\r");
  player.await("Players: >Bob");
}

TEST(LobbyPage, GoesBackToTheMenuAndSaysWhyWhenItsTimeRunsOut) {
  RunningServer server{{.config = R"({"limits": {"start_timeout_s": 0.5}})"}};
  VirtualTerminal player{server.hangman_client({"--screen"})};
  player.await("See who is here");
  player.type("w");
  player.await("The time for looking has run out");
}

TEST(Who, PrintsTheLobbyOnce) {
  RunningServer server{{.config = R"({"hangman": {"level": "easy",
      "compatibility": {"greeting": "Game over for the slow!"}}})"}};
  Peer ada{server.port};
  ada.send(message("2 name=Ada"));
  ada.read_through("@room");
  EXPECT_THAT(run(server.hangman_client({"--who"})),
              testing::FieldsAre(0,
                                 "Slots taken: 2 of 3, with yours. Private and solo games: 0.\n"
                                 "(open queue)  waiting  Easy  default  Ada\n",
                                 ""));
}

TEST(Who, PlaysNoGameOnAServerWithNoLobby) {
  for (const std::string& answer : {board("___"), message("Error! Bad start"), std::string{}}) {
    FakeServer server;
    Process client{
        {program("hangman-client"), "127.0.0.1", std::to_string(server.port()), "--who"}};
    Peer peer = server.accept();
    EXPECT_EQ(peer.read_packet(), "who");
    peer.send(answer);
    peer.end_sending();
    EXPECT_EQ(peer.read_to_end(), "");
    EXPECT_EQ(client.finish(), 1);
    EXPECT_EQ(client.output(), "");
    EXPECT_THAT(client.errors(), HasSubstr("this server has no lobby"));
  }
}

TEST(LineView, ShowsWhatCluesAreLeftAndTheTopic) {
  RunningServer server{{.words = "word,topic,clue\ndog,pets,It barks"}};
  const Finished game = run(server.hangman_client({"--solo", "--stay"}),
                            "/hint\n/solve dog\ny\n/level easy\n/solve dog\nn\n");
  EXPECT_THAT(game.output, testing::AllOf(HasSubstr("* Topic: pets\n* Level: Normal, 3 clues left"),
                                          HasSubstr("* Level: Normal, 2 clues left"),
                                          HasSubstr("Easy for the next round")));
  EXPECT_THAT(run(server.hangman_client({"--solo", "--level", "hard"}), "/hint\nd\no\ng\n").output,
              testing::AllOf(HasSubstr("no clues on Hard"), Not(HasSubstr("pets"))));
}

TEST(AfterAShutdown, NeitherViewPrintsAWayBack) {
  for (const std::string view : {"--screen", "--stay"}) {
    RunningServer server;
    VirtualTerminal player{server.hangman_client({view, "--room", "tiger"})};
    player.await("Waiting for");
    server.process.child().signal(SIGTERM);
    EXPECT_EQ(player.finish(), 1);
    player.await_bytes("shutting down");
    EXPECT_TRUE(player.was_never_sent("To come back"));
  }
}

}  // namespace
}  // namespace test
