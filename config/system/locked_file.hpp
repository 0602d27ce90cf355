#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "lobby/pinned.hpp"

namespace config {

/// A file that no other LockedFile, in any process, has for as long as this object lives.
/// It need not exist yet. Every failure throws std::system_error.
class LockedFile : lobby::Pinned {
 public:
  /// What to do if another has the lock. Failing gives std::errc::operation_would_block.
  enum class IfHeld : std::uint8_t { wait, fail };
  static constexpr std::chrono::seconds longest_wait{2};  // after which waiting fails too

  /// Makes the file's folder if need be, and PATH.lock in it.
  LockedFile(const std::filesystem::path& path, IfHeld if_held);
  ~LockedFile();

  /// Absolute, and with symbolic links followed.
  const std::filesystem::path& path() const { return path_; }

  /// A crash at any moment leaves the old content or the new. The permissions are kept.
  void replace(std::string_view content) const;

 private:
  std::filesystem::path path_;
  int lock_ = -1;
};

/// A LockedFile's failure, as a clause for a message.
std::string describe_failure(const std::system_error& error);

/// Makes a rename in `folder` last, if its file system can: some shared ones cannot.
/// Throws std::system_error.
void sync_folder(const std::filesystem::path& folder);

}  // namespace config
