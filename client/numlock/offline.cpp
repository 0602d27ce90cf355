#include "client/numlock/offline.hpp"

#include <exception>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "client/offline/own_lobby.hpp"
#include "config/system/score_file.hpp"
#include "lobby/lobby.hpp"
#include "lobby/numlock/host/game.hpp"
#include "lobby/numlock/host/scoreboard.hpp"

namespace numlock {
namespace {

/// Copies in other terminals use the same file, so it is read again for each table, and a score is
/// judged and saved under one hold of its lock.
class SharedScoreboard final : public Scoreboard {
 public:
  SharedScoreboard(lobby::Lobby& lobby, HighScores on_disk, std::optional<std::string>& failure)
      : lobby_{lobby}, last_read_{std::move(on_disk)}, failure_{failure} {}

  const HighScores& on_disk() override {
    try {
      last_read_ = config::ScoreFile::read_offline_scores();
      return last_read_;
    } catch (const std::exception&) {
      return last_read_;  // play goes on, and the cause is told if it costs a score
    }
  }

  bool submit(Level level, HighScore entry, std::function<void(bool)> tried) override {
    if (!HighScores{on_disk()}.enter(level, entry)) {
      return false;
    }
    unsaved_.emplace_back(level, std::move(entry));
    lobby_.offload({lobby::Job::Kind::save, [this] { failure_ = save_what_is_left(); },
                    [this, tried = std::move(tried)] { tried(!failure_ && newest_entered_); }});
    return true;
  }

  std::optional<std::string> save_what_is_left() override {
    if (unsaved_.empty()) {
      return std::nullopt;
    }
    try {
      const auto file = config::ScoreFile::for_offline_play();
      HighScores scores = file.load();
      for (const auto& [level, entry] : unsaved_) {
        newest_entered_ = scores.enter(level, entry);
      }
      auto failure = file.save(format_score_file(scores));
      if (!failure) {
        unsaved_.clear();
      }
      return failure;
    } catch (const std::exception& error) {
      return error.what();
    }
  }

 private:
  lobby::Lobby& lobby_;
  HighScores last_read_;
  std::vector<std::pair<Level, HighScore>> unsaved_;
  bool newest_entered_ = false;  // another copy may fill the table just before a save
  std::optional<std::string>& failure_;
};

}  // namespace

client::ConnectionFactory connect_offline(std::optional<std::string>& save_failure) {
  const HighScores scores = config::ScoreFile::read_offline_scores();
  return client::connect_to_own_lobby([scores, &save_failure](lobby::Lobby& lobby) {
    return std::make_unique<Game>(lobby, Rules{},
                                  std::make_unique<SharedScoreboard>(lobby, scores, save_failure));
  });
}

}  // namespace numlock
