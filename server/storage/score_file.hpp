#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "lobby/numlock/high_scores.hpp"
#include "lobby/pinned.hpp"

namespace server {

/// NumLock's high-score file, which only one server may hold at a time.
class ScoreFile : lobby::Pinned {
 public:
  /// An empty `path` means the user's state folder. Makes the folder if need be, and takes the
  /// lock. Throws if it cannot.
  explicit ScoreFile(const std::string& path);
  ~ScoreFile();

  /// An empty table if there is no file yet. Throws config::Error if it is damaged.
  numlock::HighScores load() const;

  /// Replaces the file so that a crash at any moment leaves the old content or the new.
  /// Returns why it could not.
  std::optional<std::string> save(const std::string& content) const;

 private:
  std::filesystem::path path_;
  int lock_ = -1;
};

/// Makes a rename in `folder` last, if its file system can: some shared ones cannot.
/// Throws std::system_error.
void sync_folder(const std::filesystem::path& folder);

}  // namespace server
