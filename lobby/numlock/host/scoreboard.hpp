#pragma once

#include <functional>
#include <optional>
#include <string>

#include "lobby/numlock/high_scores.hpp"
#include "lobby/pinned.hpp"

namespace numlock {

/// Keeps the high scores, and lets nobody see one until it is on disk.
class Scoreboard : lobby::Pinned {
 public:
  virtual ~Scoreboard() = default;

  virtual const HighScores& on_disk() = 0;

  /// False if the score does not make the table. Otherwise `tried` is called later, with whether
  /// the score is on disk. One that could not be saved is kept for another try.
  virtual bool submit(Level level, HighScore entry, std::function<void(bool saved)> tried) = 0;

  /// Saves on this thread, if anything is unsaved, and returns why it could not. No other job may
  /// be running.
  virtual std::optional<std::string> save_what_is_left() = 0;
};

}  // namespace numlock
