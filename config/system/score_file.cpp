#include "config/system/score_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "config/system/error.hpp"
#include "config/system/state_folder.hpp"
#include "config/system/text_file.hpp"

namespace config {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_file_mebibytes = 1;
constexpr int max_links = 16;
constexpr mode_t new_file_mode = 0666;  // less the umask

template <typename Result>
Result checked(Result result) {
  if (result < 0) {
    throw std::system_error{errno, std::generic_category()};
  }
  return result;
}

class OpenFile : lobby::Pinned {
 public:
  OpenFile(const fs::path& path, int flags)
      : fd_{checked(open(path.c_str(), flags | O_CLOEXEC, new_file_mode))} {}
  ~OpenFile() {
    if (fd_ >= 0) {
      close(fd_);
    }
  }

  int get() const { return fd_; }
  int release() { return std::exchange(fd_, -1); }

 private:
  int fd_;
};

fs::path in_state_folder(std::string_view name, std::string_view remedy) {
  if (const auto folder = state_folder()) {
    return *folder / name;
  }
  throw Error{fmt::format("there is no home folder for the high scores; {}", remedy)};
}

}  // namespace

void sync_folder(const fs::path& folder) {
  const OpenFile opened{folder, O_RDONLY | O_DIRECTORY};
  if (fsync(opened.get()) != 0 && errno != EINVAL && errno != ENOTSUP) {
    throw std::system_error{errno, std::generic_category()};
  }
}

ScoreFile::ScoreFile(const std::string& path)
    : ScoreFile{path.empty() ? in_state_folder("hiscores.dat", "set numlock.scores_file")
                             : fs::path{path},
                LOCK_EX | LOCK_NB, "set numlock.scores_file to another file, or add --no-numlock"} {
}

ScoreFile ScoreFile::for_offline_play() {
  constexpr std::string_view remedy = "set XDG_STATE_HOME to the full path of a folder of yours";
  return {in_state_folder("offline-hiscores.dat", remedy), LOCK_EX, remedy};
}

ScoreFile::ScoreFile(fs::path path, int flock_operation, std::string_view remedy)
    : path_{std::move(path)} {
  try {
    // Follow symbolic links, so that a save replaces the file and not the link.
    for (int links = 0; links < max_links && fs::is_symlink(path_); ++links) {
      path_ = path_.parent_path() / fs::read_symlink(path_);  // which need not exist yet
    }
    path_ = fs::weakly_canonical(fs::absolute(path_));
    make_private_folder(path_.parent_path());
    // The lock is on a file of its own, because each save replaces the score file.
    OpenFile lock{path_.string() + ".lock", O_RDWR | O_CREAT};
    checked(flock(lock.get(), flock_operation));
    lock_ = lock.release();
  } catch (const std::system_error& error) {
    const bool held = error.code() == std::errc::operation_would_block;
    throw std::runtime_error{
        fmt::format("{}: {}; {}", path_.string(),
                    held ? "another server is using it" : error.code().message(), remedy)};
  }
}

ScoreFile::~ScoreFile() { close(lock_); }

numlock::HighScores ScoreFile::load() const {
  if (!fs::exists(path_)) {
    return {};
  }
  auto parsed = numlock::parse_score_file(read_file(path_, max_file_mebibytes));
  if (const auto* damage = std::get_if<numlock::Damage>(&parsed)) {
    throw Error{fmt::format("{}: line {}: {}; mend the file, or move it away to start afresh",
                            path_.string(), damage->line, damage->problem)};
  }
  return std::get<numlock::HighScores>(std::move(parsed));
}

std::optional<std::string> ScoreFile::save(const std::string& content) const {
  const std::string draft = path_.string() + ".tmp";
  try {
    unlink(draft.c_str());  // left by a crash
    const OpenFile file{draft, O_WRONLY | O_CREAT | O_EXCL};
    if (struct stat old{}; stat(path_.c_str(), &old) == 0) {
      fchmod(file.get(), old.st_mode & ACCESSPERMS);
    }
    for (std::string_view rest = content; !rest.empty();) {
      rest.remove_prefix(
          static_cast<std::size_t>(checked(write(file.get(), rest.data(), rest.size()))));
    }
    checked(fsync(file.get()));
    checked(rename(draft.c_str(), path_.c_str()));
    sync_folder(path_.parent_path());
    return std::nullopt;
  } catch (const std::system_error& error) {
    unlink(draft.c_str());
    return fmt::format("cannot save {}: {}", path_.string(), error.code().message());
  }
}

}  // namespace config
