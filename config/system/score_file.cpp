#include "config/system/score_file.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <system_error>
#include <utility>
#include <variant>

#include "config/system/error.hpp"
#include "config/system/state_folder.hpp"
#include "config/system/text_file.hpp"

namespace config {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_file_mebibytes = 1;
constexpr std::string_view offline_remedy =
    "set XDG_STATE_HOME to the full path of a folder of yours";

fs::path in_state_folder(std::string_view name, std::string_view remedy) {
  if (const auto folder = state_folder()) {
    return *folder / name;
  }
  throw Error{fmt::format("there is no home folder for the high scores; {}", remedy)};
}

fs::path offline_path() { return in_state_folder("offline-hiscores.dat", offline_remedy); }

numlock::HighScores read_scores(const fs::path& path) {
  if (!fs::exists(path)) {
    return {};
  }
  auto parsed = numlock::parse_score_file(read_file(path, max_file_mebibytes));
  if (const auto* damage = std::get_if<numlock::Damage>(&parsed)) {
    throw Error{fmt::format("{}: line {}: {}; mend the file, or move it away to start afresh",
                            path.string(), damage->line, damage->problem)};
  }
  return std::get<numlock::HighScores>(std::move(parsed));
}

LockedFile lock_scores(const fs::path& path, LockedFile::IfHeld if_held, std::string_view remedy) {
  try {
    return {path, if_held};
  } catch (const std::system_error& error) {
    throw std::runtime_error{
        fmt::format("{}: {}; {}", path.string(), describe_failure(error), remedy)};
  }
}

}  // namespace

ScoreFile::ScoreFile(const std::string& path)
    : ScoreFile{path.empty() ? in_state_folder("hiscores.dat", "set numlock.scores_file")
                             : fs::path{path},
                LockedFile::IfHeld::fail,
                "set numlock.scores_file to another file, or add --no-numlock"} {}

ScoreFile ScoreFile::for_offline_play() {
  return {offline_path(), LockedFile::IfHeld::wait, offline_remedy};
}

ScoreFile::ScoreFile(const fs::path& path, LockedFile::IfHeld if_held, std::string_view remedy)
    : file_{lock_scores(path, if_held, remedy)} {}

numlock::HighScores ScoreFile::load() const { return read_scores(file_.path()); }

numlock::HighScores ScoreFile::read_offline_scores() { return read_scores(offline_path()); }

std::optional<std::string> ScoreFile::save(const std::string& content) const {
  try {
    file_.replace(content);
    return std::nullopt;
  } catch (const std::system_error& error) {
    return fmt::format("cannot save {}: {}", file_.path().string(), error.code().message());
  }
}

}  // namespace config
