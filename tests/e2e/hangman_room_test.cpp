#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

Command in_room(const RunningServer& server, const std::string& name,
                const std::string& view = "--stay") {
  return server.hangman_client({"--room", "tiger", "--name", name, view});
}

std::string as_paste(const std::string& text) { return "\x1B[200~" + text + "\x1B[201~"; }

TEST(Staying, ASoloEveningThroughAPipe) {
  const RunningServer server;
  const Finished evening = run(server.hangman_client({"--solo", "--stay"}),
                               "/solve cat\n/what\n/solve Dog\nmaybe\ny\n/list\n/solve dog\nn\n");
  EXPECT_EQ(evening.output, R"(* This word is from the list default
_ _ _
Incorrect Guesses:
Misses left: 6

Letter to guess: /solve cat
* You tried "cat": incorrect
_ _ _
Incorrect Guesses: *
Misses left: 5

Letter to guess: /what
* No such command. /help shows them all
Letter to guess: /solve Dog
* You tried "dog": correct
d o g
Incorrect Guesses: *
You Win!
* Won 1, lost 0

Play again? (y/n): maybe
Error! Please answer y or n.
Play again? (y/n): y
* This word is from the list default
_ _ _
Incorrect Guesses:
Misses left: 6

Letter to guess: /list
* The list in play is default. On offer: default
Letter to guess: /solve dog
* You tried "dog": correct
d o g
Incorrect Guesses:
You Win!
* Won 2, lost 0

Play again? (y/n): n
)");
  EXPECT_EQ(evening.status, 0);
}

TEST(Staying, ThreeFriendsPlayOnAndOneSetsAWord) {
  const RunningServer server;
  Process ada{in_room(server, "Ada")};
  ada.await_output("Waiting for other player!");
  Process bob{in_room(server, "Bob")};
  ada.await_output("Letter to guess");
  Process cy{in_room(server, "Cy")};
  ada.await_output("* Cy has joined");
  ada.type("d\n/word yak: hairy\n/say good luck\nn\n");
  bob.type("o\ny\n");
  cy.type("g\ny\n/solve yak\nn\n");
  bob.await_output("<Ada> good luck");
  bob.type("y\nn\n");
  EXPECT_EQ(ada.finish() + bob.finish() + cy.finish(), 0);
  EXPECT_THAT(bob.output(), AllOf(HasSubstr("* Ada set this word\n* Clue: hairy\n"),
                                  HasSubstr("* Won 2, lost 0")));
}

TEST(Staying, TheSameCommandGetsIntoTheRoundThoughAFrozenClientHasTheLastSlot) {
  const RunningServer server{{.arguments = {"--max-clients", "2"}}};
  Process frozen{in_room(server, "Ada")};
  frozen.await_output("Waiting for other player!");
  Process bob{in_room(server, "Bob")};
  frozen.type("d\n");
  bob.await_output("Letter to guess");
  EXPECT_THAT(run(in_room(server, "Ada")).output, HasSubstr("server-overloaded"));
  frozen.child().signal(SIGSTOP);
  await_stop(frozen.child().pid());
  VirtualTerminal ada{in_room(server, "Ada", "--screen")};
  ada.await_screen(AllOf(HasSubstr("room: tiger   Ada "), HasSubstr("d _ _")));
  bob.type("/solve dog\n");
  ada.await("q quit");
  ada.type("q");
  EXPECT_EQ(ada.finish(), 0);
  ada.await_screen(AllOf(HasSubstr("Ada: 1 letter found"), Not(HasSubstr("Ada#"))));
}

TEST(Staying, APlainServerPlaysOneWordAndCommandsAreNotOnOffer) {
  FakeServer server;
  Process client{
      {program("hangman-client"), "127.0.0.1", std::to_string(server.port()), "--solo", "--stay"}};
  client.type("/solve a\na\n");
  Peer peer = server.accept();
  EXPECT_THAT(peer.read_packet(), testing::MatchesRegex("0 stay=1 key=[0-9a-f]{24}"));
  peer.send(board("_"));
  EXPECT_EQ(peer.read_packet(), "a");
  peer.send(board("a") + message("You Win!") + message("Game Over!"));
  EXPECT_EQ(client.finish(), 0);
  EXPECT_THAT(client.output(), HasSubstr("* /solve is not on offer"));
}

TEST(Staying, InTheLineViewALateGuessIsNoAnswerAPasteIsNotPlayedAndClocksShow) {
  const RunningServer server{{.config = R"({"limits": {"turn_timeout_s": 29}})"}};
  VirtualTerminal player{server.hangman_client({"--solo", "--stay"})};
  player.await("* Your turn ends in 2");
  player.type(as_paste("/solve dog\nx\n") + "\r");
  player.await("(not played: pasted text");
  player.type("/solve " + as_paste("dog") + "\rn\r");
  player.await("Play again? (y/n):");
  player.await("Incorrect Guesses:\nYou Win!");
  player.type("n\r");
  EXPECT_EQ(player.finish(), 0);
}

TEST(RoomScreen, ChatAfterAWinNeverQuitsAndPastesAreNeverPlayed) {
  const RunningServer server;
  Process bob{in_room(server, "Bob")};
  bob.await_output("Waiting for other player!");
  VirtualTerminal ada{in_room(server, "Ada", "--screen")};
  bob.type("d\n");
  ada.await(">> Your turn <<");
  ada.type("hello there\r");
  ada.await("Pasted text is not played");
  ada.type(as_paste("solve dog") + "\r");
  ada.await("That looks like /solve");
  ada.type("\r");
  bob.await_output("<Ada> solve dog");
  ada.type("/solve ");
  ada.await("Solve:");
  ada.type("dog\r");
  ada.await("You Win!");
  ada.type("q\r/say that was quick\r");
  bob.await_output("<Ada> say that was quick");
  ada.await("Misses: 0 of 6");
  EXPECT_THAT(bob.output(), Not(HasSubstr("Ada is ready")));
  ada.type("3emu: a big bird\r");
  bob.type("y\n");
  ada.await("Clue: a big bird");
  ada.await("This is your word");
  ada.type("?");
  ada.await("/word WORD: CLUE");
}

TEST(StartScreen, HoldsNoSlotMakesUpACodeAndIsWhereAFailureLeads) {
  RunningServer server{{.arguments = {"--max-clients", "2"}}};
  VirtualTerminal ada{server.hangman_client({"--screen"})};
  ada.await("Start a room");
  server.process.child().signal(SIGUSR1);
  server.process.await_errors("status: players=0 ");
  ada.type("cA b\r");
  ada.await("A name is 1 to 24");
  ada.type(
      "\x15"
      "Ada\rs");
  const std::string invitation =
      " hangman-client 127.0.0.1 " + std::to_string(server.port) + " --screen --room ";
  const std::string screen = ada.await_screen(AllOf(HasSubstr(invitation), HasSubstr("b bot")));
  const std::string rest = screen.substr(screen.find(invitation) + invitation.size());
  const std::string code = rest.substr(0, rest.find('\n'));
  EXPECT_THAT(code, testing::MatchesRegex("[a-z]+-[a-z]+-[0-9]+"));

  VirtualTerminal bob{server.hangman_client({"--screen"})};
  bob.await("Join a room");
  bob.type("j" + code + "x\r");
  bob.await("Nobody is in the room " + code + "x, and the server is");
  bob.type("j" + code + "\r");
  bob.await("Ada's turn");
  server.process.child().signal(SIGINT);
  bob.await("The server is shutting down");
  bob.await("Join a room");
  EXPECT_EQ(server.process.finish(), 0);
}

TEST(RoomScreen, AWaitingPlayerCallsABotOrPlaysAlone) {
  const RunningServer server;
  VirtualTerminal ada{in_room(server, "Ada", "--screen")};
  ada.await("b bot");
  ada.type("b");
  ada.await(">> Your turn <<");
  ada.type("z");
  ada.await("* Bot guessed ");
  ada.await(">> Your turn <<");
  ada.type("1dog\r");
  ada.await("Enter next word");
  ada.type("\r");
  ada.await("Bot's turn");

  VirtualTerminal bob{server.hangman_client({"--screen", "--two-player"})};
  bob.await("0 play alone");
  bob.type("0");
  bob.await("Press a letter to guess it");
}

TEST(Offline, PlaysTheShippedListsOrAFileWithNoServer) {
  const Scratch folder;
  const Command offline{program("hangman-client"), "--offline"};
  const Finished game = run(offline + Command{"--words", folder.write("w.txt", "necessary\n")},
                            "e\n/solve necessary\n");
  EXPECT_THAT(game.output,
              EndsWith("n e c e s s a r y\nIncorrect Guesses:\nYou Win!\nGame Over!\n"));
  EXPECT_EQ(game.status, 0);
  EXPECT_THAT(run(offline + Command{"--bot", "--list", "food"}).output, EndsWith("Game Over!\n"));
  EXPECT_EQ(run(offline + Command{"--room", "a"}).status, 2);

  VirtualTerminal player{offline + Command{"--screen"}};
  player.await("a-z guess");
  player.type("4");
  player.await("> mix ");
}

TEST(RoomScreen, FitsTheLongestPhraseAndClueAndTakesAnAccentedGuess) {
  std::string phrase = "é";
  while (phrase.size() < 2 + 62 * 2) {
    phrase += " a";
  }
  const RunningServer server{
      {.words = "word,clue\n" + phrase + "-z," + std::string(196, 'x') + " end",
       .arguments = {"--max-word-length", "64"}}};
  VirtualTerminal player{server.hangman_client({"--screen", "--solo"})};
  player.await("_ - _\n");
  player.type("2");
  player.await(" end\n");
  player.type("ê");
  player.await("é   _");
  player.type("z");
  player.await("_ - z\n");
  player.await_screen(testing::Contains('_').Times(62));
}

}  // namespace
}  // namespace test
