#include "config/system/state_folder.hpp"

#include <cstdlib>

namespace config {

std::optional<std::filesystem::path> state_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  if (state != nullptr && *state == '/') {
    return std::filesystem::path{state} / "hangman-lobby";
  }
  if (home != nullptr && *home == '/') {
    return std::filesystem::path{home} / ".local/state/hangman-lobby";
  }
  return std::nullopt;
}

void make_private_folder(const std::filesystem::path& folder) {
  // create_directories takes no mode, and other users should not read a player's name and words.
  if (std::filesystem::create_directories(folder)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
  }
}

}  // namespace config
