#include <gmock/gmock.h>
#ifdef __linux__
#include <sys/inotify.h>
#endif

#include <csignal>
#include <filesystem>

#include "tests/support/numlock_player.hpp"
#include "tests/support/running_server.hpp"

namespace test {
namespace {

using numlock::Ending;
using numlock::HighScore;
using testing::HasSubstr;

ServerSetup sharing(const Scratch& state, int seed = 1) {
  return {
      .config = R"({"numlock": {"port": 0, "scores_file": ")" + state.path("hiscores.dat") + "\"}}",
      .arguments = {"--seed", std::to_string(seed)}};
}

HighScore score_of(const NumLockPlayer& player, const std::string& name) {
  return {player.game().scores.player - player.game().scores.opponent, name};
}

std::vector<HighScore> easy_table(const RunningServer& server) {
  return NumLockPlayer{server.numlock_port, "reader"}.dialogue.table().at(0).rows;
}

TEST(Scores, LastAcrossARestartInTheUsersStateFolder) {
  const Scratch state;
  const ServerSetup setup{.config = R"({"numlock": {"port": 0}})",
                          .arguments = {"--seed", "1"},
                          .prepare = [&] { setenv("XDG_STATE_HOME", state.path().c_str(), 1); }};
  HighScore earned;
  {
    const RunningServer server{setup};
    NumLockPlayer ada{server.numlock_port, "Ada L"};
    ada.start();
    ada.finish_game();
    earned = score_of(ada, "Ada L");
  }
  EXPECT_THAT(easy_table(RunningServer{setup}), testing::ElementsAre(earned));
  EXPECT_THAT(state.read("hangman-lobby/hiscores.dat"), HasSubstr(" Ada L\n0 Nobody\n"));
  EXPECT_EQ(std::filesystem::status(state.path("hangman-lobby")).permissions(),
            std::filesystem::perms::owner_all);
}

#ifdef __linux__
/// Plays a game, and kills the server when the save reaches `step`, an inotify event in its folder.
/// With no step, it kills as soon as the score has been announced.
void play_and_kill(RunningServer& server, NumLockPlayer& player, const Scratch& state,
                   std::uint32_t step) {
  const Descriptor watch{inotify_init1(IN_CLOEXEC)};
  inotify_add_watch(watch.get(), state.path().c_str(), step == 0 ? IN_DELETE_SELF : step);
  for (player.start(); player.dialogue.wants_move(); player.await_turn()) {
    player.send_move();
    std::array<pollfd, 2> watched{
        {{watch.get(), POLLIN, 0}, {player.peer.descriptor(), POLLIN, 0}}};
    Patience{}.wait(watched, "a reply or a save");
    if (watched[0].revents != 0) {
      server.process.child().signal(SIGKILL);
    }
  }
  server.process.child().signal(SIGKILL);
  EXPECT_EQ(server.process.finish(), 128 + SIGKILL);
}

TEST(Scores, AKillAtAnyStepOfASaveLeavesAReadableFileWithEveryAnnouncedScore) {
  const std::array<std::uint32_t, 5> steps{0, IN_CREATE, IN_MODIFY, IN_MOVED_TO, IN_CLOSE_WRITE};
  int announced_in_all = 0;
  for (int series = 0; series < 6; ++series) {
    // Five games to a file, so that no score is pushed off the table.
    const Scratch state;
    std::vector<HighScore> announced;
    int seed = series * 10;
    for (const std::uint32_t step : steps) {
      RunningServer server{sharing(state, ++seed)};
      EXPECT_THAT(easy_table(server), testing::IsSupersetOf(announced));
      const std::string name = "player " + std::to_string(seed);
      NumLockPlayer player{server.numlock_port, name};
      play_and_kill(server, player, state, step);
      if (player.game().ending == Ending::high_score) {
        announced.push_back(score_of(player, name));
        ++announced_in_all;
      }
    }
    EXPECT_THAT(easy_table(RunningServer{sharing(state)}), testing::IsSupersetOf(announced));
  }
  EXPECT_GE(announced_in_all, 6);
}
#endif

Finished start_on(const Scratch& state) {
  return run({program("lobby-server"), "0", "--config", state.write("c.json", with_numlock)});
}

TEST(Scores, ADamagedFileStopsTheStartAndIsLeftAlone) {
  const Scratch state;
  state.write("hiscores.dat", "Easy\n12 Ada\noops\n");
  const Finished server = start_on(state);
  EXPECT_EQ(server.status, 2);
  EXPECT_THAT(server.errors, HasSubstr("hiscores.dat: line 3: expected a score"));
  EXPECT_EQ(state.read("hiscores.dat"), "Easy\n12 Ada\noops\n");
}

TEST(Scores, TwoServersCannotShareAFile) {
  const Scratch state;
  const RunningServer first{sharing(state)};
  const Finished second = start_on(state);
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.errors, HasSubstr("another program is using it"));
}

TEST(Scores, ALinkMayLeadToAFileThatIsNotThereYet) {
  const Scratch state;
  std::filesystem::create_symlink("new/scores", state.path("hiscores.dat"));
  const RunningServer server{sharing(state)};
  NumLockPlayer ada{server.numlock_port, "Ada"};
  ada.start();
  ada.finish_game();
  EXPECT_THAT(state.read("new/scores"), HasSubstr(" Ada\n"));
}

TEST(Scores, ASaveKeepsALinkAndThePermissions) {
  namespace fs = std::filesystem;
  const Scratch state;
  const std::string real = state.write("real/scores", numlock::format_score_file({}));
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(real, state.path("hiscores.dat"));
  const RunningServer server{sharing(state)};
  NumLockPlayer ada{server.numlock_port, "Ada"};
  ada.start();
  ada.finish_game();
  EXPECT_THAT(state.read("real/scores"), HasSubstr(" Ada\n"));
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace test
