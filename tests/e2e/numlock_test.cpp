#include <gmock/gmock.h>

#include "tests/support/numlock_player.hpp"
#include "tests/support/numlock_text.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

Command numlock_client_of(const FakeServer& server, const Command& arguments = {}) {
  return Command{program("numlock-client"), "127.0.0.1", std::to_string(server.port()), "--name",
                 "Ada"} +
         arguments;
}

Peer greet(FakeServer& server, const std::string& table = score_table()) {
  Peer peer = server.accept();
  peer.send(numlock_greeting);
  EXPECT_EQ(peer.read_through("Ada\n"), numlock_hello("Ada", "1.1"));
  peer.send(table);
  return peer;
}

TEST(NumLockPrograms, ATerminalShowsTheLoginFirstAndAPipeSendsNone) {
  FakeServer server;
  const Command client{program("numlock-client"), "127.0.0.1", std::to_string(server.port())};
  const auto hello = [&server] {
    Peer peer = server.accept();
    peer.send(numlock_greeting);
    peer.read_line();
    return peer.read_line();
  };
  for (const char* view : {"--screen", "--lines"}) {
    VirtualTerminal player{client + Command{view}};
    player.await("Your name");
    player.type("\x15Zoe Q\r");
    EXPECT_THAT(hello(), StartsWith("Player Name: Zoe Q"));
  }
  const Process piped{client};
  EXPECT_THAT(hello(), StartsWith("Player Name: Anonymous"));
}

TEST(NumLockPrograms, TheBotPlaysHardToTheEnd) {
  const RunningServer server{{.config = with_numlock, .arguments = {"--seed", "1"}}};
  const Finished game = run(server.numlock_client({"--bot", "--difficulty", "hard"}));
  EXPECT_THAT(game.output, HasSubstr("Game over. "));
  EXPECT_EQ(game.status, 0) << game.errors;
}

TEST(NumLockPrograms, AVersusGameOutlivesAnOpponentWhoLeaves) {
  RunningServer server{{.config = with_numlock}};
  NumLockPlayer leaver{server.numlock_port, "Bob"};
  Process bot{server.numlock_client({"--bot", "--room", "tiger"})};
  leaver.dialogue.new_game({std::nullopt, "tiger"});
  leaver.await_turn();
  leaver.send_move();
  leaver.await_turn();
  leaver.peer.close();
  EXPECT_EQ(bot.finish(), 0);
  EXPECT_THAT(bot.output(), HasSubstr("Game over. You win: your opponent left."));
}

TEST(NumLockPrograms, ABrowserGetsOneLineAndAClose) {
  const RunningServer server{{.config = with_numlock}};
  Peer browser{server.numlock_port};
  browser.send("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
  EXPECT_THAT(browser.read_to_end(),
              testing::MatchesRegex(numlock_greeting + "This is a NumLock server[^\n]*\n"));
}

TEST(NumLockPrograms, EachClientLeavesTheOtherGamesPort) {
  const RunningServer server{{.config = with_numlock}};
  const Finished numlock =
      run({program("numlock-client"), "127.0.0.1", std::to_string(server.port)});
  EXPECT_THAT(numlock.errors, HasSubstr("not a NumLock server"));
  EXPECT_EQ(numlock.status, 1);
  const Finished hangman =
      run({program("hangman-client"), "127.0.0.1", std::to_string(server.numlock_port)});
  EXPECT_THAT(hangman.errors, HasSubstr("that is a NumLock server"));
  EXPECT_EQ(hangman.status, 1);
}

TEST(NumLockLines, AGameWithAJavaServerThroughAPipe) {
  FakeServer server;
  Process client{numlock_client_of(server)};
  client.type("?\nchess\nNormal\nx\n3\n8\n");
  client.end_input();
  Peer peer = greet(server, score_table("5\t\t Bo\n"));
  EXPECT_EQ(peer.read_line(), "Newgame difficulty: 2");
  peer.send(grid + "CPU move 3,7\nScores: Player 0, CPU 4\n");
  EXPECT_EQ(peer.read_line(), "Move 8,7");
  peer.send("Scores: Player 9, CPU 4\nEndgame - Highscore\nScores: Player 9, CPU 4\n" +
            score_table());
  EXPECT_EQ(client.finish(), 0);
  EXPECT_THAT(client.output(), StartsWith("High scores, Easy: 5 Bo\n"));
  for (const char* part :
       {"You pick from a row", "Error! Please answer easy", "CPU took 4 at column 3, row 7.\n",
        "Row 7:  1 2 3 . 5 6 7 8 9 1  <- your row\n", "Error! Please give a column",
        "Error! Row 7 has nothing in column 3.", "Game over. You win by 5. A high score!\n"}) {
    EXPECT_THAT(client.output(), HasSubstr(part));
  }
}

TEST(NumLockViews, BeingSentAwayAfterAGameIsNoFailure) {
  for (const char* view : {"--lines", "--screen"}) {
    FakeServer server;
    VirtualTerminal ada{numlock_client_of(server, {view, "--difficulty", "easy"})};
    Peer peer = greet(server);
    peer.read_line();
    peer.send(grid + "Player move row 7\n");
    ada.await(std::string_view{view} == "--lines" ? "Column to take" : "Your move");
    ada.type(std::string_view{view} == "--lines" ? "8\r" : "8");
    peer.read_line();
    peer.send("Scores: Player 9, CPU 0\nEndgame\nScores: Player 9, CPU 0\n" + score_table() +
              "Closing.\n");
    ada.await("No more games: the server said \"Closing.\"");
    ada.type("\r");
    EXPECT_EQ(ada.finish(), 0);
  }
}

TEST(NumLockLines, APlayerMayQuitWhileWaitingForAPerson) {
  const RunningServer server{{.config = with_numlock}};
  VirtualTerminal ada{server.numlock_client({"--lines", "--versus", "--name=Ada"})};
  ada.await("Waiting for an opponent");
  ada.type("q\r");
  EXPECT_EQ(ada.finish(), 0);
}

TEST(NumLockViews, APlayerMayGoBackToTheMenuFromTheWaitEvenOnAFullServer) {
  for (const bool lines : {true, false}) {
    RunningServer server{{.config = with_numlock}};
    const NumLockPlayer bob{server.numlock_port, "Bob"};
    const NumLockPlayer cy{server.numlock_port, "Cy"};
    VirtualTerminal ada{
        server.numlock_client({lines ? "--lines" : "--screen", "--versus", "--name=Ada"})};
    ada.await(lines ? "m for the menu" : "Esc menu");
    ada.type(lines ? "m\r" : "\x1B");
    ada.await(lines ? "or versus?" : "Choose a game");
    ada.type(lines ? "1\r" : "1");
    ada.await(lines ? "Column to take" : "Your move");
  }
}

TEST(NumLockViews, TheSecondMoverSeesThatTheGameHasBegunAndIsAskedBeforeLeavingIt) {
  for (const bool lines : {true, false}) {
    FakeServer server;
    VirtualTerminal ada{numlock_client_of(server, {lines ? "--lines" : "--screen", "--room=a"})};
    Peer peer = greet(server);
    EXPECT_EQ(peer.read_line(), "Newgame versus: a");
    peer.send("Opponent left\n");
    ada.await("left without moving. Waiting for another to give --room a.");
    peer.send("Opponent found\n");
    ada.await("The game has begun.");
    ada.type(lines ? "m\r" : "\x1B");
    ada.await("Leave, and forfeit the game? (y/n)");
    ada.type(lines ? "y\r" : "y");
    EXPECT_EQ(peer.read_line(), "Leave");
    peer.send(grid + "Illegal Move: it is not your turn\n");
    peer.close();
    const Peer again = greet(server);
    ada.await(lines ? "or versus?" : "Choose a game");
  }
}

TEST(NumLockLines, APipeIsNotToldOfThePairing) {
  FakeServer server;
  Process client{numlock_client_of(server, {"--versus"})};
  Peer peer = greet(server);
  peer.read_line();
  peer.send("Opponent found\n");
  client.await_output("Waiting for an opponent");
  peer.send(grid + "CPU move 3,7\nScores: Player 0, CPU 4\n");
  client.await_output("Column to take");
  EXPECT_THAT(client.output(), HasSubstr("with their first move.\nOpponent took 4"));
}

TEST(NumLockScreen, ArrowsDigitsAndTheMouseAllPick) {
  FakeServer server;
  VirtualTerminal ada{numlock_client_of(server), {"NO_COLOR=1"}};
  Peer peer = greet(server, score_table("38\tZoë\n"));
  ada.await("38 Zoë");
  ada.type("?");
  ada.await("You pick from a row");
  ada.type(" \x1BOB\r");
  EXPECT_EQ(peer.read_line(), "Newgame difficulty: 1");
  peer.send(grid + "CPU move 1,7\nScores: Player 0, CPU 2\n");
  ada.await("7 > [1] *  3 ");
  ada.await("* CPU took 2 at column 1, row 7.");
  ada.await_reversed("*  3 ");

  ada.type("\x1BOC");
  ada.await("Taking 3 hands over column 2, whose best is 3.");
  ada.await("0    1  2 |3| 4 ");
  ada.type("\r");
  EXPECT_EQ(peer.read_line(), "Move 2,7");
  peer.send("Scores: Player 3, CPU 2\nCPU Move 2,0\nScores: Player 3, CPU 5\n");
  ada.await("pick from row 0");
  ada.type("2");
  ada.await("Row 0 has nothing in column 2.");
  ada.type("8");
  EXPECT_EQ(peer.read_line(), "Move 8,0");
  peer.send("Scores: Player 12, CPU 5\nCPU Move 8,4\nScores: Player 12, CPU 14\n");
  ada.await("pick from row 4");
  ada.click("7  8  . ");
  ada.await("You can only pick from row 4.");
  ada.click("7  8  * ");
  EXPECT_EQ(peer.read_line(), "Move 6,4");

  peer.send("Scores: Player 19, CPU 14\nEndgame\nScores: Player 19, CPU 14\n" +
            score_table("5\tAda\n"));
  ada.await("Game over. You win by 5.");
  EXPECT_TRUE(ada.has_had_no_colour());
  ada.resize(5, 30);
  ada.await("Make the window");
  ada.resize(24, 80);
  ada.type("\r");
  ada.await("5 Ada");
  ada.type("q");
  EXPECT_EQ(ada.finish(), 0);
  EXPECT_TRUE(ada.is_as_found());
}

TEST(NumLockScreen, ACloseInMidMessageRestoresTheTerminal) {
  FakeServer server;
  VirtualTerminal ada{numlock_client_of(server, {"--difficulty", "hard"})};
  Peer peer = greet(server);
  peer.read_line();
  peer.send(grid.substr(0, 60));
  peer.close();
  EXPECT_EQ(ada.finish(), 1);
  ada.await("numlock-client: the server closed the connection");
  EXPECT_TRUE(ada.is_as_found());
}

TEST(NumLockViews, BothMenusTakeDigitsAndLettersAndQuittingAVersusGameAsksFirst) {
  for (const bool lines : {true, false}) {
    for (const std::string choice : {"4", "v"}) {
      const std::string enter = lines ? "\r" : "";
      FakeServer server;
      VirtualTerminal ada{numlock_client_of(server, {lines ? "--lines" : "--screen"})};
      Peer peer = greet(server);
      ada.await(lines ? "or versus?" : "Choose a game");
      ada.type(choice + enter);
      EXPECT_EQ(peer.read_line(), "Newgame versus");
      peer.send(grid + "Player move row 7\n");
      ada.await(lines ? "Column to take" : "Your move");
      ada.type("q" + enter);
      ada.await("forfeit the game? (y/n)");
      for (const char* key : {"n", "3", "q", "y"}) {
        ada.type(key + enter);
      }
      EXPECT_EQ(peer.read_line(), "Move 3,7");
      EXPECT_EQ(ada.finish(), 0);
    }
  }
}

}  // namespace
}  // namespace test
