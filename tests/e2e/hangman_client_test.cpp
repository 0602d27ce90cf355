#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

Command client_of(const FakeServer& server, const Command& arguments) {
  return Command{program("hangman-client"), "localhost", std::to_string(server.port())} + arguments;
}

TEST(HangmanClient, LocalhostIncludesIpv6WhateverTheMachineCallsIt) {
  if (!has_ipv6_loopback()) {
    GTEST_SKIP() << "this machine has no ::1";
  }
  std::optional<RunningServer> server;
  Descriptor tried_first;
  // Another program may have the same port on IPv4.
  for (int attempt = 0; attempt < 10 && !tried_first.is_open(); ++attempt) {
    server.emplace(ServerSetup{.arguments = {"--host", "::1"}});
    tried_first = hold_port(server->port, Peer::Family::v4);
  }
  ASSERT_TRUE(tried_first.is_open());
  const Command client{program("hangman-client"), "localhost", std::to_string(server->port)};
  EXPECT_THAT(run(client, "n\nd\no\ng\n").output, HasSubstr("You Win!"));
}

TEST(HangmanClient, TheSpecificationsDogGameToTheLetter) {
  const RunningServer server;
  const Finished game =
      run({program("hangman-client"), "0.0.0.0", std::to_string(server.port), "--classic"},
          "y\na\n5\naa\na\nd\r\nG\no");
  EXPECT_EQ(game.output, R"(Ready to start game? (y/n): y
_ _ _
Incorrect Guesses:

Letter to guess: a
_ _ _
Incorrect Guesses: a

Letter to guess: 5
Error! Please guess one letter.
Letter to guess: aa
Error! Please guess one letter.
Letter to guess: a
Error! Letter A has been guessed before, please guess another letter.
Letter to guess: d
d _ _
Incorrect Guesses: a

Letter to guess: G
d _ g
Incorrect Guesses: a

Letter to guess: o
d o g
Incorrect Guesses: a
You Win!
Game Over!
)");
  EXPECT_EQ(game.errors, "");
  EXPECT_EQ(game.status, 0);
}

TEST(HangmanClient, TheSpecificationsGreenGameToTheLetter) {
  const RunningServer server{{.words = "green"}};
  Process first{server.hangman_client()};
  first.type("y\ne\nr\n");
  first.await_output("Waiting for other player!");
  const Finished second = run(server.hangman_client(), " YES \ng\nn\n");
  EXPECT_EQ(first.finish(), 0);
  EXPECT_EQ(first.output(), R"(Two Player? (y/n): y
Waiting for other player!
Game Starting!
Your Turn!
_ _ _ _ _
Incorrect Guesses:

Letter to guess: e
Correct!
Waiting on Player 2...
Your Turn!
g _ e e _
Incorrect Guesses:

Letter to guess: r
Correct!
Waiting on Player 2...
g r e e n
Incorrect Guesses:
You Win!
Game Over!
)");
  EXPECT_THAT(second.output, StartsWith(R"(Two Player? (y/n): YES
Game Starting!
Waiting on Player 1...
Your Turn!
_ _ e e _
Incorrect Guesses:

Letter to guess: g
)"));
  EXPECT_EQ(second.status, 0);
}

TEST(HangmanClient, LosingAndDecliningAreExitZero) {
  const RunningServer server;
  const Finished lost = run(server.hangman_client(), "maybe\nno\na\nb\nc\ne\nf\nh\n");
  EXPECT_THAT(lost.output, StartsWith("Two Player? (y/n): maybe\nError! Please answer y or n.\n"));
  EXPECT_THAT(lost.output,
              EndsWith("Guesses: a b c e f h\nYou Lose :(\nThe word was: dog\nGame Over!\n"));
  EXPECT_EQ(lost.status, 0);
  const Finished declined = run(server.hangman_client({"--classic"}), "n\n");
  EXPECT_EQ(declined.output, "Ready to start game? (y/n): n\n");
  EXPECT_EQ(declined.status, 0);
}

TEST(HangmanClient, ShowsARefusalWithoutWaitingForTheKeyboard) {
  const RunningServer server{{.arguments = {"--max-clients", "1"}}};
  const Peer seated{server.port};
  Process client{server.hangman_client()};
  EXPECT_EQ(client.finish(), 1);
  EXPECT_EQ(client.output(), "Two Player? (y/n): \nserver-overloaded\n");
}

TEST(HangmanClient, InputThatEndsOrIsNoUseIsExitOne) {
  const RunningServer server;
  const Finished ended = run(server.hangman_client(), "n\na\n");
  EXPECT_EQ(ended.errors, "hangman-client: the input ended before the game did\n");
  EXPECT_EQ(ended.status, 1);
  EXPECT_EQ(Process(server.hangman_client(), [] { close(STDIN_FILENO); }).finish(), 1);
  EXPECT_THAT(run(server.hangman_client(), std::string(5000, '\n')).errors,
              HasSubstr("unusable answers"));
  EXPECT_THAT(run(server.hangman_client(), std::string(2'000'000, 'x')).errors,
              HasSubstr("over 1 MiB"));
}

TEST(HangmanClient, NoServerIsExitOne) {
  std::optional<RunningServer> server{std::in_place};
  const Command command = server->hangman_client();
  server.reset();
  const Finished client = run(command);
  EXPECT_THAT(client.errors, AllOf(HasSubstr("Connection refused; is the server running?"),
                                   HasSubstr("--offline")));
  EXPECT_EQ(client.status, 1);
}

TEST(HangmanClient, AWrongServerOrACutPacketIsExitOne) {
  for (const auto& [answer, cause] :
       {std::pair<std::string, std::string>{"HTTP/1.1 400\r\n", "a web server"},
        {board("___").substr(0, 4), "middle of a packet"}}) {
    FakeServer server;
    Process client{client_of(server, {"--solo"})};
    Peer peer = server.accept();
    peer.read(1);
    peer.send(answer);
    peer.close();
    EXPECT_EQ(client.finish(), 1);
    EXPECT_THAT(client.errors(), HasSubstr(cause));
  }
}

TEST(HangmanClient, PlaysWithAServerThatGreetsPadsAndClosesWithoutGameOver) {
  FakeServer server;
  Process client{client_of(server, {"--bare-start"})};
  Peer peer = server.accept();
  peer.send(message("Welcome\x1B[2J\r\n"));
  client.await_output("\nWelcome?[2J\n");
  client.type("y\no\n");
  EXPECT_EQ(peer.read(1), "\2");
  peer.send(board("G -", "X") + std::string(100, '\0'));
  EXPECT_EQ(peer.read(2), guesses("o"));
  peer.send(message("You Win!") + std::string(100, '\0'));
  peer.close();
  EXPECT_EQ(client.finish(), 0);
  EXPECT_THAT(client.output(),
              EndsWith("g _ _\nIncorrect Guesses: x\n\nLetter to guess: o\nYou Win!\n"));
}

TEST(HangmanClient, BadOrConflictingFlagsAreExitTwo) {
  for (const Command& arguments : std::vector<Command>{{"--solo", "--two-player"},
                                                       {"--solo", "--room", "a"},
                                                       {"--classic", "--bot"},
                                                       {"--screen", "--lines"},
                                                       {"--bare-start", "--name", "a"},
                                                       {"--dictionary", "a"},
                                                       {"--room", "a b"},
                                                       {"--name", ""},
                                                       {"--screen"},
                                                       {"--bot", "--dictionary", "/no/such"}}) {
    const FakeServer server;
    const Finished client = run(client_of(server, arguments));
    EXPECT_EQ(client.status, 2) << arguments[0];
    EXPECT_THAT(client.errors, testing::MatchesRegex("hangman-client: [^\n]+\n"));
  }
}

TEST(HangmanClient, EveryPairingOfPlainAndExtendedClientsFinishes) {
  const RunningServer server;
  for (const int pairing : {0, 1, 2, 3}) {
    const bool first_extended = pairing % 2 == 1;
    const bool second_extended = pairing >= 2;
    const auto client = [&](bool extended, const std::string& name) {
      return server.hangman_client(extended ? Command{"--two-player", "--name", name}
                                            : Command{"--two-player"});
    };
    Process first{client(first_extended, "Ada")};
    first.type("d\ng\n");
    first.await_output("Waiting for other player!");
    const Finished second = run(client(second_extended, "Bob"), "o\n");
    EXPECT_EQ(first.finish() + second.status, 0);
    EXPECT_THAT(second.output, EndsWith("d o g\nIncorrect Guesses:\nYou Win!\nGame Over!\n"));
    EXPECT_EQ(first.output().find(" guessed o: correct") != std::string::npos, first_extended);
    EXPECT_EQ(second.output.find("* ") != std::string::npos, second_extended);
  }
}

TEST(HangmanClient, FriendsChatAndOneRejoinsWithTheSameCommand) {
  RunningServer server;
  Process ada{server.hangman_client({"--room", "tiger", "--name", "Ada"})};
  ada.await_output("Waiting for other player!");
  const Command bob_command = server.hangman_client({"--room", "tiger", "--name", "Bob"});
  {
    Process bob{bob_command};
    bob.type("/say Game Over!\n");
    ada.await_output("<Bob> Game Over!\n");
  }
  ada.await_output("* Bob has lost the connection");
  Process bob{bob_command};
  ada.await_output("* Bob has joined");
  ada.type("/solve dog\n");
  EXPECT_EQ(ada.finish() + bob.finish(), 0);
  EXPECT_THAT(bob.output(), HasSubstr("* Ada tried \"dog\": correct\nd o g\n"));
}

TEST(HangmanClient, TwoBotsSolveAWordFromTheirDictionary) {
  const RunningServer server{{.words = "jinx"}};
  const Command bot = server.hangman_client(
      {"--bot", "--room", "r", "--dictionary", server.folder.path("words.txt")});
  Process first{bot};
  EXPECT_THAT(run(bot).output, EndsWith("j i n x\nIncorrect Guesses:\nYou Win!\nGame Over!\n"));
  EXPECT_EQ(first.finish(), 0);
}

TEST(HangmanClient, TheTraceGoesToStderrAndLeavesTheDialogueAlone) {
  const RunningServer server;
  const Finished traced = run(server.hangman_client({"--trace"}), "n\nd\no\ng\n");
  EXPECT_EQ(traced.output, run(server.hangman_client(), "n\nd\no\ng\n").output);
  EXPECT_THAT(traced.errors, HasSubstr(R"(hangman-client: sent 01 64: message "d"
hangman-client: waiting for the server to send a board or the ending
hangman-client: received 00 03 00 64 5f 5f: board "d__", misses ""
hangman-client: waiting for the player to guess
)"));
}

TEST(BothClients, AServerThatDripsBytesGetsNoMoreTimeInSilence) {
  for (const std::string name : {"hangman-client", "numlock-client"}) {
    FakeServer server;
    const Scratch folder;
    const std::string errors = folder.write("errors", "");
    Process client{{"sh", "-c", R"(exec "$@" 2>"$0")", errors, program(name), "127.0.0.1",
                    std::to_string(server.port()), "--bot"}};
    Peer peer = server.accept();
    pollfd exit{client.child().exit_descriptor(), POLLIN, 0};
    for (int drips = 0;
         peer.send("\xF0") && poll(&exit, 1, 200) == 0 && folder.read("errors").empty(); ++drips) {
      ASSERT_LT(drips, 150) << name;
    }
    peer.close();
    EXPECT_EQ(client.finish(), 1);
    EXPECT_THAT(folder.read("errors"), HasSubstr(" seconds"));
  }
}

TEST(BothClients, EndlessInputThatIsNoMoveEndsThem) {
  const RunningServer server{{.config = R"({"numlock": {"port": 0, "scores_file": "s"}})"}};
  for (const auto& [line, command] : {std::pair{"?", server.numlock_client()},
                                      {"/say hi", server.hangman_client({"--solo", "--name", "A"})},
                                      {"/help", server.hangman_client({"--solo", "--stay"})}}) {
    const Finished client = run(Command{"sh", "-c", R"(yes "$0" | "$@")", line} + command);
    EXPECT_THAT(client.errors, HasSubstr("unusable answers")) << line;
  }
}

}  // namespace
}  // namespace test
