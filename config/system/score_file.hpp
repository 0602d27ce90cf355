#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "lobby/numlock/high_scores.hpp"
#include "lobby/pinned.hpp"

namespace config {

/// NumLock's high-score file, which is locked for as long as this object lives.
class ScoreFile : lobby::Pinned {
 public:
  /// A server's file; an empty `path` means the one in the user's state folder. Makes the folder
  /// if need be. Throws if it cannot, or if another server has the lock.
  explicit ScoreFile(const std::string& path);

  /// The file of games with no server, which is apart from a server's so that neither shuts the
  /// other out. Clients hold it only to read or save, so this waits for the lock.
  static ScoreFile for_offline_play();

  ~ScoreFile();

  /// An empty table if there is no file yet. Throws Error if it is damaged.
  numlock::HighScores load() const;

  /// Replaces the file so that a crash at any moment leaves the old content or the new.
  /// Returns why it could not.
  std::optional<std::string> save(const std::string& content) const;

 private:
  ScoreFile(std::filesystem::path path, int flock_operation, std::string_view remedy);

  std::filesystem::path path_;
  int lock_ = -1;
};

/// Makes a rename in `folder` last, if its file system can: some shared ones cannot.
/// Throws std::system_error.
void sync_folder(const std::filesystem::path& folder);

}  // namespace config
