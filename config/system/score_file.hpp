#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "config/system/locked_file.hpp"
#include "lobby/numlock/high_scores.hpp"

namespace config {

/// NumLock's high-score file, which is locked for as long as this object lives.
class ScoreFile {
 public:
  /// A server's file; an empty `path` means the one in the user's state folder. Makes the folder
  /// if need be. Throws if it cannot, or if another server has the lock.
  explicit ScoreFile(const std::string& path);

  /// The file of games with no server, which is apart from a server's so that neither shuts the
  /// other out. Clients hold it only to save, so this waits for the lock.
  static ScoreFile for_offline_play();

  /// Loads that file without its lock, which a reader does not need: a save is one rename.
  static numlock::HighScores read_offline_scores();

  /// An empty table if there is no file yet. Throws Error if it is damaged.
  numlock::HighScores load() const;

  /// Replaces the file so that a crash at any moment leaves the old content or the new.
  /// Returns why it could not.
  std::optional<std::string> save(const std::string& content) const;

 private:
  ScoreFile(const std::filesystem::path& path, LockedFile::IfHeld if_held, std::string_view remedy);

  LockedFile file_;
};

}  // namespace config
