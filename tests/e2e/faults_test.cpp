#include <fcntl.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/inotify.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <future>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/numlock_player.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/usage.hpp"

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

void expect_a_game_can_be_won(const RunningServer& server) {
  Peer player{server.port};
  player.send(zero + guesses("dog"));
  EXPECT_THAT(player.read_to_end(), EndsWith(message("You Win!") + message("Game Over!")));
}

std::ptrdiff_t open_descriptors(RunningServer& server) {
  return std::distance(
      std::filesystem::directory_iterator{fmt::format("/proc/{}/fd", server.process.child().pid())},
      {});
}

std::function<void()> descriptor_limit(rlim_t soft, rlim_t hard) {
  return [limit = rlimit{soft, hard}] { setrlimit(RLIMIT_NOFILE, &limit); };
}

TEST(Faults, TheSoftDescriptorLimitIsRaisedToFit) {
  RunningServer server{
      {.arguments = {"--max-clients", "300"}, .prepare = descriptor_limit(64, 1000)}};
  rlimit limit{};
  ASSERT_EQ(prlimit(server.process.child().pid(), RLIMIT_NOFILE, nullptr, &limit), 0);
  EXPECT_EQ(limit.rlim_cur, 300 + 256 + 32);
}

TEST(Faults, WithNoDescriptorsLeftAcceptingPausesAndRecovers) {
  RunningServer server{{.config = R"({"limits": {"max_clients": 100, "start_timeout_s": 1}})",
                        .prepare = descriptor_limit(32, 32)}};
  server.process.await_errors("the system allows this process 32");
  std::vector<Peer> crowd;
  while (crowd.size() < 40) {
    crowd.emplace_back(server.port);
  }
  server.process.await_errors("cannot accept: Too many open files");
  const double cpu_before = cpu_seconds(server.process.child().pid());
  EXPECT_THAT(crowd.front().read_packet(), HasSubstr("Timed out"));
  // A spinning server would have used the whole second that the timeout took.
  EXPECT_LT(cpu_seconds(server.process.child().pid()) - cpu_before, 0.25);
  while (!crowd.empty()) {  // each that leaves lets one more in, and then accepting fails again
    crowd.front().read_to_end();
    crowd.erase(crowd.begin());
  }
  expect_a_game_can_be_won(server);
  server.process.child().signal(SIGUSR1);
  server.process.await_errors("status: ");
  EXPECT_EQ(server.process.errors().find("cannot accept"),
            server.process.errors().rfind("cannot accept"));
}

TEST(Faults, AThousandResetsLeakNothing) {
  RunningServer server{{.arguments = {"--max-clients", "2000", "--log-level", "warn"}}};
  const auto at_rest = open_descriptors(server);
  const std::array openings{std::string{}, zero, message("2"), message("2 room=a"),
                            zero + guesses("dog")};
  for (std::size_t cycle = 0; cycle < 1000; ++cycle) {
    Peer client{server.port};
    client.send(openings.at(cycle % openings.size()));
    client.reset();
  }
  // Connections are accepted in order, so by this game's end every reset has been seen.
  Peer last{server.port};
  last.send(zero + guesses("dog"));
  last.read_to_end();
  server.process.child().signal(SIGUSR1);
  server.process.await_errors("status: players=0 waiting=0 ");
  EXPECT_EQ(open_descriptors(server), at_rest + 1);
}

TEST(Faults, RefusedClientsThatNeverCloseAreBounded) {
  RunningServer server{{.arguments = {"--max-clients", "1"}}};
  const auto at_rest = open_descriptors(server);
  Peer player{server.port};
  std::vector<Peer> flood;
  while (flood.size() < 600) {
    ASSERT_EQ(flood.emplace_back(server.port).read_to_end(), message("server-overloaded"));
  }
  player.send(zero);
  EXPECT_EQ(player.read_packet(), "[___|]");
  EXPECT_EQ(open_descriptors(server), at_rest + 1 + 256);
}

TEST(Faults, AClientThatWritesWithoutPauseDoesNotShutOthersOut) {
  const RunningServer server;
  Peer flooder{server.port};
  const std::string padding(65536, '\0');
  flooder.send(padding);
  auto flood = std::async(std::launch::async, [&] {
    int blocks = 0;
    while (blocks < 100'000 && flooder.send(padding)) {
      ++blocks;
    }
    return blocks;
  });
  expect_a_game_can_be_won(server);
  flooder.end_sending();
  EXPECT_LT(flood.get(), 100'000) << "the game ended only after the flood";
}

TEST(Faults, AClientThatNeverReadsIsDroppedAndItsSlotComesBack) {
  for (const int gap : {0, 20}) {
    RunningServer server{
        {.config =
             fmt::format(R"({{"hangman": {{"compatibility": {{"packet_gap_ms": {}}}}}}})", gap),
         .arguments = {"--max-clients", "1"}}};
    Peer deaf{server.port};
    deaf.send(zero);
    const std::string repeats = guesses(std::string(4096, 'd'));
    for (int blocks = 0; deaf.send(repeats); ++blocks) {
      ASSERT_LT(blocks, 10'000);
    }
    server.process.await_errors("#1 dropped: over 64 KiB");
    expect_a_game_can_be_won(server);
  }
}

TEST(Faults, AFullLogPipeStopsNeitherGamesNorTheExit) {
  RunningServer server{{.prepare = [] { fcntl(STDERR_FILENO, F_SETPIPE_SZ, 4096); }}};
  for (int visit = 0; visit < 1500; ++visit) {
    Peer client{server.port};
    client.end_sending();
    client.read_to_end();
  }
  expect_a_game_can_be_won(server);
  server.process.child().signal(SIGTERM);
  EXPECT_EQ(server.process.child().wait(), 0);
}

TEST(Faults, AClosedLogPipeDoesNotStopGames) {
  RunningServer server;
  server.process.stop_reading_errors();
  expect_a_game_can_be_won(server);
  expect_a_game_can_be_won(server);
}

void limit_file_size(RunningServer& server, rlim_t bytes) {
  const rlimit limit{bytes, RLIM_INFINITY};
  ASSERT_EQ(prlimit(server.process.child().pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
}

numlock::Ending win_a_game(const RunningServer& server, const std::string& name) {
  NumLockPlayer player{server.numlock_port, name};
  player.start();
  player.finish_game();
  return player.game().ending.value();
}

// A limit on file size fails a write part-way, as a full disk does, and needs no privilege.
TEST(Faults, AFullDiskKeepsTheOldScoresAndTheNewOneIsSavedLater) {
  RunningServer server{{.config = with_numlock, .arguments = {"--seed", "1"}}};
  ASSERT_EQ(win_a_game(server, "Ada"), numlock::Ending::high_score);
  const std::string before = server.folder.read("hiscores.dat");
  limit_file_size(server, 10);
  EXPECT_EQ(win_a_game(server, "Bob"), numlock::Ending::plain);
  server.process.await_errors("error: numlock: cannot save ");
  EXPECT_EQ(server.folder.read("hiscores.dat"), before);

  const Descriptor watch{inotify_init1(IN_CLOEXEC)};
  inotify_add_watch(watch.get(), server.folder.path().c_str(), IN_MOVED_TO);
  limit_file_size(server, RLIM_INFINITY);
  Patience{}.wait_to_read(watch.get(), "the save to be tried again");
  EXPECT_THAT(server.folder.read("hiscores.dat"), AllOf(HasSubstr(" Ada\n"), HasSubstr(" Bob\n")));
}

TEST(Faults, AnUnsavedScoreIsSavedOnTheWayOutOrTheExitSaysSo) {
  for (const bool disk_recovers : {true, false}) {
    RunningServer server{{.config = with_numlock, .arguments = {"--seed", "1"}}};
    limit_file_size(server, 0);
    win_a_game(server, "Ada");
    limit_file_size(server, disk_recovers ? RLIM_INFINITY : 0);
    server.process.child().signal(SIGINT);
    EXPECT_EQ(server.process.finish(), disk_recovers ? 0 : 1);
    EXPECT_EQ(server.folder.read("hiscores.dat").find(" Ada\n") != std::string::npos,
              disk_recovers);
  }
}

TEST(Faults, APausedServerReadsWhatCameInTimeBeforeTimingAnyoneOut) {
  RunningServer server{{.config = R"({"limits": {"max_clients": 500, "start_timeout_s": 3}})",
                        .arguments = {"--log-level", "warn"}}};
  std::vector<Peer> crowd;
  while (crowd.size() < 400) {
    crowd.emplace_back(server.port);
  }
  expect_a_game_can_be_won(server);  // so all of them have been accepted
  server.process.child().signal(SIGSTOP);
  await_stop(server.process.child().pid());
  for (Peer& player : crowd) {
    player.send(zero);
  }
  // Another server's timeout of the same length, begun later, shows that theirs have passed.
  const RunningServer clock{{.config = R"({"limits": {"start_timeout_s": 3}})"}};
  Peer{clock.port}.read_to_end();
  server.process.child().signal(SIGCONT);
  for (Peer& player : crowd) {
    ASSERT_EQ(player.read_packet(), "[___|]");
  }
}

TEST(Faults, ARefusedFloodDoesNotCutOffSomeoneWhoHasFinished) {
  RunningServer server{{.arguments = {"--max-clients", "1", "--log-level", "error"}}};
  Peer finished{server.port};
  finished.send(zero + guesses("dog"));
  finished.read_to_end();
  const Peer seated{server.port};
  std::vector<Peer> flood;
  while (flood.size() < 300) {
    flood.emplace_back(server.port).read_to_end();
  }
  finished.send(guesses("x"));
  flood.emplace_back(server.port).read_to_end();  // by when a reset would have come back
  EXPECT_TRUE(finished.send(guesses("y")));
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // which need the address space
TEST(Faults, AThreadThatCannotBeStartedFailsOneJobAndNoLaterOne) {
  RunningServer server{{.config = with_numlock, .arguments = {"--seed", "1"}}};
  const pid_t pid = server.process.child().pid();
  const auto limit_memory = [pid](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(pid, RLIMIT_AS, &limit, nullptr), 0);
  };
  rlim_t pages = 0;
  std::ifstream{fmt::format("/proc/{}/statm", pid)} >> pages;
  limit_memory((pages + 256) * static_cast<rlim_t>(getpagesize()));  // no room for a stack
  EXPECT_EQ(win_a_game(server, "Ada"), numlock::Ending::plain);
  server.process.child().signal(SIGHUP);
  server.process.await_errors("cannot start a thread");
  server.process.await_errors("cannot start a thread");
  limit_memory(RLIM_INFINITY);
  EXPECT_EQ(win_a_game(server, "Bob"), numlock::Ending::high_score);
  EXPECT_THAT(server.folder.read("hiscores.dat"), HasSubstr(" Ada\n"));
  server.process.child().signal(SIGHUP);
  server.process.await_errors("reloaded");
}

TEST(Faults, RunningOutOfMemoryNamesTheWordFile) {
  Process server{{program("lobby-server"), "--check", "--words", "/dev/zero"}, [] {
                   const rlimit limit{rlim_t{64} << 20U, RLIM_INFINITY};
                   setrlimit(RLIMIT_AS, &limit);
                 }};
  EXPECT_EQ(server.finish(), 2);
  EXPECT_THAT(server.errors(), HasSubstr("/dev/zero: there is not enough memory"));
}
#endif

TEST(Faults, EveryConnectionHasKeepalive) {
  RunningServer server;
  const Peer idle{server.port};
  server.process.await_errors("joined");
  // The kernel's line for the server's end: state 01 is established, timer 02 is keepalive.
  const std::string table{std::istreambuf_iterator<char>{std::ifstream{"/proc/net/tcp"}.rdbuf()},
                          {}};
  EXPECT_THAT(table, testing::ContainsRegex(
                         fmt::format(":{:04X} [0-9A-F:]+ 01 [0-9A-F:]+ 02:", server.port)));
}

}  // namespace
}  // namespace test
