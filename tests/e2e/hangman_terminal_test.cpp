#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;

constexpr std::string_view control_c = "\x03";

/// Bob, already waiting in the room, so that he is player 1.
Peer bob_in_room(const RunningServer& server) {
  Peer bob{server.port};
  bob.send(message("2 room=tiger name=Bob"));
  bob.read_packet();
  return bob;
}

TEST(LineView, AHalfTypedLineSurvivesAMessageAndTypingOutOfTurnIsNotPlayed) {
  const RunningServer server;
  Peer bob = bob_in_room(server);
  VirtualTerminal ada{server.hangman_client({"--room", "tiger"})};
  ada.await("Waiting on Player 1...");
  ada.type("x\ry");
  ada.await("(not played: wait for your turn)\ny\n");
  bob.send(guesses("d"));
  ada.await("Letter to guess:\n");
  ada.type("/say hal");
  ada.await("/say hal");
  bob.send(message("say hi"));
  ada.await("\n<Bob> hi\nLetter to guess: /say hal\n");
  ada.type("f\ro\r");
  EXPECT_THAT(bob.read_through(" guessed o: correct"), HasSubstr("<Player 2> half"));
  bob.send(guesses("g"));
  EXPECT_EQ(ada.finish(), 0);
  ada.await("d o g\nIncorrect Guesses:\nYou Win!\n");
  EXPECT_TRUE(ada.is_as_found());
}

TEST(LineView, PastedGuessesAllCountInASoloGameAndControlDEndsIt) {
  const RunningServer server;
  VirtualTerminal player{server.hangman_client()};
  player.await("Two Player?");
  player.type("n\rd\ro\r");
  player.await("d o _");
  player.type("\x04");
  EXPECT_EQ(player.finish(), 1);
  player.await("the input ended");
  EXPECT_TRUE(player.is_as_found());
}

TEST(Screen, ASoloGameAndAnotherLeaveTheSummaryAfterControlC) {
  const RunningServer server;
  VirtualTerminal player{server.hangman_client({"--screen"})};
  player.await("What would you like to do?");
  player.type("n");
  player.await_screen(
      AllOf(HasSubstr("_ _ _"), HasSubstr("a-z guess"), Not(HasSubstr("|       O"))));
  player.type("a");
  player.await("|       O");
  player.await("Misses: 1 of 6");
  player.type("D");
  player.await("-a-  b   c  [d]");
  player.type("\x1B[1;9Aa");  // a key that ncurses does not know, then a repeat
  player.await("Letter A has been guessed before");
  player.type("o");
  player.await("d o _");
  player.type("g");
  player.await("Enter next word");
  player.await_colour();
  player.type("\r");
  player.await("Word 2 of 10");
  player.type("q");  // a guess again, not the key that quits
  player.await("-q-");
  player.type("\x13z");  // Ctrl-S does not stop the output
  player.await("-z-");
  player.type(control_c);
  EXPECT_EQ(player.finish(), 0);
  player.await("so far, 1 without a clue\n 1. dog (found, 1 miss)");
  EXPECT_TRUE(player.is_as_found());
}

TEST(Screen, TwoPlayersWithBellsAndChat) {
  const RunningServer server{{.config = R"({"hangman": {"max_misses": 1}})"}};
  Peer bob = bob_in_room(server);
  VirtualTerminal ada{server.hangman_client({"--screen", "--room", "tiger", "--name", "Zoë"}),
                      {"NO_COLOR=1"}};
  ada.await("Bob's turn");
  ada.await_bells(1);
  ada.type("x");
  ada.await("Wait for your turn");
  ada.type("/never");
  ada.await("Say: never");
  ada.await("Esc cancel");  // so that the next wait cannot be met by the old key bar
  ada.type("\x1B");
  ada.await("/ chat");
  ada.type("/olé\r");
  EXPECT_THAT(bob.read_through("<Zoë> olé"), Not(HasSubstr("never")));
  bob.send(message("say Game Over!") + guesses("d"));
  ada.await(">> Your turn <<");
  ada.await("<Bob> Game Over!\n");
  ada.await("* Bob guessed d: correct");
  ada.await_bells(2);
  ada.type("z");
  ada.await("You Lose :(   The word was: dog");
  ada.await("* Bob has left");
  EXPECT_TRUE(ada.has_had_no_colour());
  ada.await("Enter next word");  // the room outlasts Bob's one word
  ada.type("\r");
  ada.await("Word 2 of 10");
}

TEST(Screen, WithoutARoomPlayingAgainSaysThatItRejoinsTheQueue) {
  const RunningServer server{{.words = "aaa"}};
  VirtualTerminal player{server.hangman_client({"--screen", "--two-player"})};
  player.await("Waiting for a partner");
  Peer partner{server.port};
  partner.send(message("2"));
  player.await("_ _ _");
  player.type("a");
  player.await("rejoins the open queue");
  player.type("q");
  EXPECT_EQ(player.finish(), 0);
  EXPECT_TRUE(player.is_as_found());
}

TEST(Screen, SurvivesAnySizeAndShowsTheLongestWordWhole) {
  const RunningServer server{
      {.words = std::string(63, 'a') + "z", .config = R"({"hangman": {"max_word_length": 64}})"}};
  VirtualTerminal player{server.hangman_client({"--screen", "--solo"})};
  player.await("Misses: 0 of 6");
  player.type("z");
  player.await("_ _ z\n");
  player.resize(1, 4);
  player.type("b");
  player.await(" Pr\n");
  player.resize(10, 40);
  player.await("Misses: 1 of 6   b");
  player.resize(30, 100);
  player.await("-b-");
  player.await("Ctrl-C quit");
}

TEST(Screen, AFailureIsPrintedAfterTheTerminalIsRestored) {
  RunningServer server;
  VirtualTerminal player{server.hangman_client({"--screen", "--solo"})};
  player.await("_ _ _");
  server.process.child().signal(SIGINT);
  server.process.finish();
  EXPECT_EQ(player.finish(), 1);
  player.await("hangman-client: the game ended without a result");
  EXPECT_TRUE(player.is_as_found());
}

TEST(BothViews, ASignalLeavesTheTerminalAsItWas) {
  const RunningServer server{{.arguments = {"--max-clients", "9"}}};
  for (const char* view : {"--lines", "--screen"}) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      VirtualTerminal player{server.hangman_client({view, "--solo"})};
      player.await("_ _ _");
      player.await_taken();
      player.child().signal(signal);
      const bool is_a_way_to_quit = signal == SIGINT && view == std::string_view{"--screen"};
      EXPECT_EQ(player.finish(), is_a_way_to_quit ? 0 : 128 + signal);
      EXPECT_TRUE(player.is_as_found()) << view << signal;
    }
  }
}

/// Starts a solo game under a shell with job control, and stops it with Ctrl-Z.
void start_and_suspend(VirtualTerminal& shell, const RunningServer& server, const std::string& view,
                       bool from_a_script = false) {
  const std::string client = "\"" + program("hangman-client") + "\" 127.0.0.1 " +
                             std::to_string(server.port) + " --solo " + view;
  shell.type(from_a_script ? "sh -c '" + client + "; true'\r" : client + "\r");
  shell.await("_ _ _");
  shell.type("\x1A");
  // A script stops at once, so the shell's prompt does not show that the game has.
  await_stop(descendants_of(shell.child().pid()).back());
  shell.await_given_back();
  shell.type("echo $((6 * 7))-ready\r");
  shell.await("42-ready");
}

TEST(BothViews, ControlZGivesTheTerminalBackAndTheGameGoesOnAfterwards) {
  const RunningServer server{{.arguments = {"--max-clients", "9"}}};
  for (const char* view : {"--lines", "--screen"}) {
    for (const bool from_a_script : {false, true}) {
      VirtualTerminal shell{{"sh", "-i"}};
      start_and_suspend(shell, server, view, from_a_script);
      shell.type("fg\r");
      shell.await_taken();
      shell.type("d\r");
      shell.await("d _ _");
    }
  }
}

TEST(BothViews, ASuspendedClientCanBeKilled) {
  RunningServer server;
  for (const char* view : {"--lines", "--screen"}) {
    VirtualTerminal shell{{"sh", "-i"}};
    start_and_suspend(shell, server, view);
    shell.type("kill %1; bg\r");
    server.process.await_errors(" left: ");
    shell.await_given_back();
  }
}

TEST(Screen, StartsOnATerminalThatTheSystemDoesNotKnowAndDrawsLinesAsText) {
  const RunningServer server{{.config = R"({"numlock": {"port": 0, "scores_file": "s"}})"}};
  VirtualTerminal hangman{server.hangman_client({"--screen", "--solo"}), {"TERM=xterm-nonesuch"}};
  hangman.await("_ _ _");
  hangman.await("\u2500\u2500");
  EXPECT_TRUE(hangman.was_never_sent("\x1B(0"));
  VirtualTerminal numlock{server.numlock_client({"--name=Ada"}), {"TERM=xterm-nonesuch"}};
  numlock.await("Choose a game");
  VirtualTerminal printer{server.numlock_client({"--name=Bob"}), {"TERM=dumb"}};
  printer.await("Play easy, normal");
}

TEST(Screen, TheFirstArrowAfterControlZCounts) {
  VirtualTerminal shell{{"sh", "-i"}};
  shell.type("\"" + program("hangman-client") + "\" --screen\r");
  shell.await("> n  Play alone");
  shell.type("\x1A");
  shell.await_given_back();
  shell.type("fg\r");
  shell.await("> n  Play alone");
  shell.type("\x1B[B");
  shell.await("> y  Play with");
}

TEST(LineView, TypingBeforeThereIsAGameSaysSo) {
  const RunningServer server;
  VirtualTerminal ada{server.hangman_client({"--two-player"})};
  ada.await("Waiting for other player!");
  ada.type("e\r");
  ada.await("(not played: there is no game until a partner comes)");
}

}  // namespace
}  // namespace test
