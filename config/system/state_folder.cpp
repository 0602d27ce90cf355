#include "config/system/state_folder.hpp"

#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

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
  std::filesystem::path made;
  for (const std::filesystem::path& part : folder) {
    made /= part;
    if (!std::filesystem::exists(made) && mkdir(made.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
      throw std::system_error{errno, std::generic_category()};
    }
  }
}

}  // namespace config
