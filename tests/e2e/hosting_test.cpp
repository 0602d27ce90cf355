#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/numlock_player.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

const std::string sent_away = message("The server is shutting down.") + message("Game Over!");

Peer join(const RunningServer& server, std::string_view start, std::string_view expected) {
  Peer player{server.port};
  player.send(message(start));
  EXPECT_EQ(player.read_packet(), expected);
  return player;
}

void reload(RunningServer& server, std::string_view config, std::string_view awaited = "reloaded") {
  server.folder.write("server.json", config);
  server.process.child().signal(SIGHUP);
  server.process.await_errors(awaited);
}

TEST(Reload, NewGamesGetTheNewSettingsAndRunningOnesKeepTheirs) {
  RunningServer server;
  Peer running = join(server, "0", "[___|]");
  server.folder.write("words.txt", "zebra");
  reload(server, R"({"hangman": {"max_misses": 1}})");
  EXPECT_EQ(join(server, "0", "Wrong guesses allowed: 1").read_packet(), "[_____|]");
  running.send(guesses("xydog"));
  EXPECT_THAT(running.read_to_end(), HasSubstr(board("dog", "xy") + message("You Win!")));
}

TEST(Reload, ALowerLimitEvictsNobody) {
  RunningServer server;
  std::array players{join(server, "0", "[___|]"), join(server, "0", "[___|]")};
  reload(server, R"({"limits": {"max_clients": 1}})");
  join(server, "0", "server-overloaded");
  for (Peer& player : players) {
    player.send(guesses("d"));
    EXPECT_EQ(player.read_packet(), "[d__|]");
  }
}

TEST(Reload, FlagsStillWinAndWhatNeedsARestartIsNamed) {
  RunningServer server{{.arguments = {"--max-clients", "1"}}};
  reload(
      server,
      R"({"host": "127.0.0.2", "limits": {"max_clients": 9}, "numlock": {}, "hangman": {"port": 9}})");
  EXPECT_THAT(server.process.errors(),
              AllOf(HasSubstr("the change to host needs a restart"),
                    HasSubstr("the change to numlock needs"), Not(HasSubstr("hangman.port"))));
  const Peer only = join(server, "0", "[___|]");
  join(server, "0", "server-overloaded");
}

TEST(Reload, ABadFileIsLoggedAndChangesNothing) {
  RunningServer server;
  reload(server, "{\n\"limits\": oops", "server.json: line 2");
  server.folder.write("words.txt", "");
  reload(server, R"({"hangman": {"max_misses": 1}})", "words.txt: no playable word");
  EXPECT_THAT(server.process.errors(), HasSubstr("reload failed, nothing changed"));
  join(server, "0", "[___|]");
}

TEST(Reload, AFileThatBlocksHoldsUpNeitherGamesNorLaterReloadsNorTheExit) {
  RunningServer server;
  const std::string words = server.folder.path("words.txt");
  ASSERT_EQ(unlink(words.c_str()) + mkfifo(words.c_str(), 0600), 0);
  server.process.child().signal(SIGHUP);
  const Descriptor never_written{open(words.c_str(), O_WRONLY)};  // returns once the server reads
  join(server, "0", "[___|]");
  unlink(words.c_str());
  server.folder.write("words.txt", "zebra");
  reload(server, "{}");
  join(server, "0", "[_____|]");
  server.process.child().signal(SIGTERM);
  EXPECT_EQ(server.process.finish(), 0);
}

TEST(Drain, GamesFinishAndEveryoneElseIsTold) {
  RunningServer server{
      {.config = with_numlock, .arguments = {"--max-clients", "9", "--seed", "1"}}};
  Peer undecided{server.port};
  Peer waiting = join(server, "2", "Waiting for other player!");
  Peer playing = join(server, "0", "[___|]");
  NumLockPlayer ada{server.numlock_port, "Ada"};
  ada.start();

  server.process.child().signal(SIGTERM);
  EXPECT_EQ(undecided.read_to_end(), sent_away);
  EXPECT_EQ(waiting.read_to_end(), sent_away);
  EXPECT_THROW(Peer{server.port}, std::system_error);
  playing.send(guesses("dog"));
  EXPECT_THAT(playing.read_to_end(), EndsWith(message("You Win!") + message("Game Over!")));
  ada.finish_game();
  EXPECT_EQ(ada.game().ending, numlock::Ending::high_score);
  ada.dialogue.receive(ada.peer.read_to_end());
  EXPECT_THAT(ada.dialogue.failure().value(), HasSubstr("shutting down"));

  EXPECT_EQ(server.process.finish(), 0);  // though none of them has closed
  EXPECT_THAT(server.folder.read("hiscores.dat"), HasSubstr(" Ada\n"));
  EXPECT_THAT(server.process.errors(), HasSubstr("status: players=0 waiting=0 games_ended=2 "));
}

TEST(Drain, WhoeverIsLeftAtTheTimeoutIsTold) {
  RunningServer server{{.config = R"({"limits": {"drain_timeout_s": 0.1}})"}};
  Peer player = join(server, "0", "[___|]");
  server.process.child().signal(SIGTERM);
  EXPECT_EQ(player.read_to_end(), sent_away);
  player.close();
  EXPECT_EQ(server.process.finish(), 0);
}

TEST(Drain, AnInterruptOrASecondSignalTellsEveryoneAtOnce) {
  for (const int signal : {SIGINT, SIGTERM}) {
    RunningServer server{{.config = R"({"hangman": {"compatibility": {"packet_gap_ms": 0}}})"}};
    Peer first = join(server, "2", "Waiting for other player!");
    Peer second = join(server, "2", "Game Starting!");
    if (signal == SIGTERM) {
      server.process.child().signal(SIGTERM);
      server.process.await_errors("draining");
    }
    server.process.child().signal(signal);
    EXPECT_THAT(first.read_to_end(), EndsWith(board("___") + sent_away));
    EXPECT_EQ(second.read_to_end(), message("Waiting on Player 1...") + sent_away);
    EXPECT_EQ(server.process.finish(), 0);
  }
}

TEST(Status, CountsPlayersGamesRefusalsAndTimeouts) {
  RunningServer server{{.config = R"({"limits": {"max_clients": 2, "partner_timeout_s": 0.01}})"}};
  join(server, "2", "Waiting for other player!").read_to_end();
  reload(server, R"({"limits": {"max_clients": 2}})");
  Peer winner = join(server, "0", "[___|]");
  const Peer waiting = join(server, "2", "Waiting for other player!");
  join(server, "0", "server-overloaded");
  winner.send(guesses("dog"));
  winner.read_to_end();
  server.process.child().signal(SIGUSR1);
  server.process.await_errors("dropped_log_lines=0\n");
  EXPECT_THAT(
      server.process.errors(),
      HasSubstr(
          "status: players=1 waiting=1 games_ended=1 hangman.solo.won=1 refusals=1 timeouts=1 "));
}

TEST(Hosting, ClosingTheServersTerminalEndsIt) {
  VirtualTerminal terminal{{program("lobby-server"), "0"}};
  terminal.await("kill -HUP " + std::to_string(terminal.child().pid()) + "\n");
  terminal.child().signal(SIGHUP);
  terminal.await("reloaded");
  terminal.hang_up();
  EXPECT_EQ(terminal.child().wait(), 0);
}

TEST(Hosting, ATerminalThatNobodyReadsDoesNotHoldUpTheExit) {
  VirtualTerminal terminal{{program("lobby-server"), "0"}};
  const std::string banner = terminal.await_screen(HasSubstr("Only this machine"));
  const auto port = static_cast<std::uint16_t>(std::stoi(banner.substr(banner.find(".1:") + 3)));
  for (int visit = 0; visit < 1500; ++visit) {
    Peer client{port};
    client.end_sending();
    client.read_to_end();
  }
  terminal.child().signal(SIGTERM);
  EXPECT_EQ(terminal.child().wait(), 0);
}

TEST(Hosting, ClosingTheTerminalEndsAServerWhoseLogIsRedirected) {
  VirtualTerminal terminal{
      {"sh", "-c", R"(exec "$0" 0 2>/dev/null </dev/null)", program("lobby-server")}};
  terminal.await("kill -HUP");
  terminal.hang_up();
  EXPECT_EQ(terminal.child().wait(), 0);
}

TEST(Hosting, SignalsDuringTheStartAreAnsweredAfterIt) {
  const Scratch folder;
  const std::string words = folder.path("words.txt");
  ASSERT_EQ(mkfifo(words.c_str(), 0600), 0);
  Process server{{program("lobby-server"), "0", "--words", words}};
  Descriptor slow_file{open(words.c_str(), O_WRONLY)};  // returns once the server reads
  server.child().signal(SIGUSR1);
  server.child().signal(SIGHUP);
  unlink(words.c_str());
  folder.write("words.txt", "cat\ndog");
  slow_file.write("emu");
  slow_file.close();
  // The reload runs on a thread of its own, so either answer may come first.
  server.await_errors("\n");
  server.await_errors("\n");
  EXPECT_THAT(server.errors(),
              AllOf(HasSubstr("reloaded; words in each list: default=2"), HasSubstr("status: ")));
}

}  // namespace
}  // namespace test
