#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lobby/deadline.hpp"
#include "lobby/numlock/high_scores.hpp"

namespace lobby {
class Lobby;
}

namespace numlock {

/// Puts the score file's new content on disk, on another thread. Returns why it could not.
using SaveScores = std::function<std::optional<std::string>(const std::string& content)>;

/// Keeps the table, and lets nobody see a score until it is on disk.
class ScoreKeeper {
 public:
  ScoreKeeper(lobby::Lobby& lobby, const HighScores& on_disk, SaveScores save);

  const HighScores& on_disk() const { return on_disk_; }

  /// False if the score does not make the table. Otherwise `tried` is called later, with whether
  /// the score is on disk. If it is not, saving is tried again until it is.
  bool submit(Level level, HighScore entry, std::function<void(bool saved)> tried);

  /// For the server's exit, when no job is running: saves on this thread, if anything is unsaved.
  std::optional<std::string> save_what_is_left();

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
