#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "lobby/numlock/high_scores.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using numlock::HighScore;
using testing::HasSubstr;

/// The bot all but always beats the CPU that picks at random, so it earns a high score.
Command offline_bot(const Scratch& state, const std::string& name) {
  return {"env",
          "XDG_STATE_HOME=" + state.path(),
          program("numlock-client"),
          "--offline",
          "--bot",
          "--difficulty=easy",
          "--name=" + name};
}

TEST(NumLockOffline, TwoAtOnceKeepTheirScoresBesideARunningServers) {
  const Scratch state;
  const RunningServer server{{.config = R"({"numlock": {"port": 0}})", .prepare = [&] {
                                setenv("XDG_STATE_HOME", state.path().c_str(), 1);
                              }}};
  Process ada{offline_bot(state, "Ada")};
  Process bob{offline_bot(state, "Bob")};
  EXPECT_EQ(ada.finish(), 0) << ada.errors();
  EXPECT_EQ(bob.finish(), 0) << bob.errors();
  EXPECT_FALSE(std::filesystem::exists(state.path("hangman-lobby/hiscores.dat")));

  VirtualTerminal later{{program("numlock-client"), "--offline", "--name=Cy"},
                        {"XDG_STATE_HOME=" + state.path()}};
  const auto lists_if_high = [](const Process& bot, const std::string& name) {
    const bool is_high = bot.output().find("A high score!") != std::string::npos;
    return testing::Conditional(is_high, HasSubstr(name), Not(HasSubstr(name)));
  };
  later.await_screen(AllOf(HasSubstr("Enter/1-3 play"), Not(HasSubstr("Versus")),
                           AnyOf(HasSubstr(" Ada"), HasSubstr(" Bob")), lists_if_high(ada, " Ada"),
                           lists_if_high(bob, " Bob")));
  later.type("43");
  later.await("Your move");
}

const std::string offline_scores = "hangman-lobby/offline-hiscores.dat";

std::string file_with(const std::vector<HighScore>& easy) {
  numlock::HighScores scores;
  for (const HighScore& row : easy) {
    scores.enter(numlock::Level::easy, row);
  }
  return numlock::format_score_file(scores);
}

/// Ada plays offline through a pipe, so that a test can act as another copy between her moves.
class OfflineAda {
 public:
  explicit OfflineAda(const Scratch& state)
      : process{{"env", "XDG_STATE_HOME=" + state.path(), program("numlock-client"), "--offline",
                 "--name=Ada"}} {
    read_to("High scores, Hard");
  }

  /// Takes the largest number each time on Easy, and plays again until she wins with a move of her
  /// own, which is nearly one game in two. `before_move` is given the lead that a move will leave.
  /// Returns the line with the result.
  std::string win(const std::function<void(int)>& before_move = [](int) {}) {
    for (int game = 0; game < 60; ++game) {
      process.type("easy\n");
      const std::string result = play(before_move);
      easy_table = read_to("High scores, Easy: ");
      if (lead > 0 && moved_last_) {
        return result;
      }
    }
    throw std::runtime_error{"Ada never won"};
  }

  Process process;
  int lead = 0;
  std::string easy_table;

 private:
  std::string play(const std::function<void(int)>& before_move) {
    for (int expected = 0;;) {
      const std::string scores = read_to("Scores: You ");
      lead = std::stoi(scores) - std::stoi(scores.substr(scores.rfind(' ')));
      moved_last_ = lead == expected;
      if (std::string result = read_to(""); !result.empty()) {
        return result;
      }
      const std::string offers = read_to("(column=points): ");  // as in "0=7 2=9"
      std::size_t best = 0;
      for (std::size_t at = 0; at < offers.size(); at += 4) {
        best = offers[at + 2] > offers[best + 2] ? at : best;
      }
      expected = lead + offers[best + 2] - '0';
      before_move(expected);
      process.type(offers.substr(best, 1) + "\n");
    }
  }

  /// The rest of the next line that has `text`.
  std::string read_to(const std::string& text) {
    for (;;) {
      process.await_output("\n");
      const std::size_t end = process.output().find('\n', read_);
      const std::string line = process.output().substr(read_, end - read_);
      read_ = end + 1;
      if (const std::size_t at = line.find(text); at != std::string::npos) {
        return line.substr(at + text.size());
      }
    }
  }

  std::size_t read_ = 0;
  bool moved_last_ = false;
};

TEST(NumLockOffline, AScoreThatAnotherCopyHasBeatenMeanwhileIsNotAnnounced) {
  const Scratch state;
  OfflineAda ada{state};
  const std::string full = file_with(std::vector<HighScore>(5, {999, "Bob"}));
  state.write(offline_scores, full);
  EXPECT_THAT(ada.win(), testing::MatchesRegex("Game over. You win by [0-9]+."));
  EXPECT_EQ(ada.easy_table, "999 Bob; 999 Bob; 999 Bob; 999 Bob; 999 Bob");
  EXPECT_EQ(state.read(offline_scores), full);
}

TEST(NumLockOffline, AScoreIsKeptBesideTheSameOneFromAnotherCopy) {
  const Scratch state;
  OfflineAda ada{state};
  EXPECT_THAT(ada.win([&](int lead) { state.write(offline_scores, file_with({{lead, "Ada"}})); }),
              HasSubstr("A high score!"));
  EXPECT_EQ(state.read(offline_scores), file_with({{ada.lead, "Ada"}, {ada.lead, "Ada"}}));
}

TEST(NumLockOffline, AFileDamagedDuringPlayIsLeftAloneAndTheLossIsTold) {
  const Scratch state;
  OfflineAda ada{state};
  state.write(offline_scores, "rubbish");
  EXPECT_THAT(ada.win(), testing::Not(HasSubstr("A high score!")));
  ada.process.end_input();
  EXPECT_EQ(ada.process.finish(), 1);
  EXPECT_THAT(ada.process.errors(), HasSubstr("a high score was not kept: "));
  EXPECT_EQ(state.read(offline_scores), "rubbish");
}

TEST(NumLockOffline, ADamagedScoreFileIsNamedAndLeftAlone) {
  const Scratch state;
  std::filesystem::create_directory(state.path("hangman-lobby"));
  state.write("hangman-lobby/offline-hiscores.dat", "rubbish");
  const Finished game = run(offline_bot(state, "Ada"));
  EXPECT_THAT(game.errors, HasSubstr("offline-hiscores.dat: line 1: "));
  EXPECT_EQ(game.status, 2);
  EXPECT_EQ(state.read("hangman-lobby/offline-hiscores.dat"), "rubbish");
}

TEST(NumLockOffline, IsSuggestedWhenThereIsNoServer) {
  const Scratch state;
  const std::string closed_port = std::to_string(FakeServer{}.port());
  EXPECT_THAT(run({"env", "XDG_STATE_HOME=" + state.path(), program("numlock-client"), "127.0.0.1",
                   closed_port})
                  .errors,
              HasSubstr("To play with no server: numlock-client --offline"));
}

}  // namespace
}  // namespace test
