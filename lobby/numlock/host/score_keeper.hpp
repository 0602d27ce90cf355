#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lobby/deadline.hpp"
#include "lobby/numlock/high_scores.hpp"
#include "lobby/numlock/host/scoreboard.hpp"

namespace lobby {
class Lobby;
}

namespace numlock {

/// Puts the score file's new content on disk, on another thread. Returns why it could not.
using SaveScores = std::function<std::optional<std::string>(const std::string& content)>;

/// For a server, which has its file to itself. A save that fails is tried again until it works.
class ScoreKeeper final : public Scoreboard {
 public:
  ScoreKeeper(lobby::Lobby& lobby, const HighScores& on_disk, SaveScores save);

  const HighScores& on_disk() override { return on_disk_; }
  bool submit(Level level, HighScore entry, std::function<void(bool saved)> tried) override;
  std::optional<std::string> save_what_is_left() override;

 private:
  void begin_save();

  lobby::Lobby& lobby_;
  SaveScores save_;
  HighScores on_disk_;
  HighScores latest_;
  std::vector<std::function<void(bool)>> awaiting_next_save_;
  bool saving_ = false;
  lobby::Deadline retry_;
};

}  // namespace numlock
