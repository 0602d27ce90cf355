#include "config/system/locked_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <thread>
#include <utility>

#include "config/system/descriptor.hpp"
#include "config/system/state_folder.hpp"

namespace config {
namespace {

namespace fs = std::filesystem;

constexpr int max_links = 16;
constexpr mode_t new_file_mode = 0666;  // less the umask

template <typename Result>
Result checked(Result result) {
  if (result < 0) {
    throw std::system_error{errno, std::generic_category()};
  }
  return result;
}

class OpenFile : public Descriptor {
 public:
  OpenFile(const fs::path& path, int flags)
      : Descriptor{checked(open(path.c_str(), flags | O_CLOEXEC, new_file_mode))} {}
};

/// So that a replacement takes the place of the file, and not of a link to it. weakly_canonical
/// alone stops at a link whose file is not there yet, and the first save would then destroy a
/// host's link to a lasting disk.
fs::path with_links_followed(fs::path path) {
  for (int links = 0; links < max_links && fs::is_symlink(path); ++links) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return fs::weakly_canonical(fs::absolute(path));
}

}  // namespace

std::string describe_failure(const std::system_error& error) {
  return error.code() == std::errc::operation_would_block ? "another program is using it"
                                                          : error.code().message();
}

void sync_folder(const fs::path& folder) {
  const OpenFile opened{folder, O_RDONLY | O_DIRECTORY};
  if (fsync(opened.get()) != 0 && errno != EINVAL && errno != ENOTSUP) {
    throw std::system_error{errno, std::generic_category()};
  }
}

LockedFile::LockedFile(const fs::path& path, IfHeld if_held) : path_{with_links_followed(path)} {
  make_private_folder(path_.parent_path());
  // The lock is on a file of its own, because each replacement is a new file.
  OpenFile lock{path_.string() + ".lock", O_RDWR | O_CREAT};
  // A blocking lock has no time limit, and its holder may have been stopped with Ctrl-Z.
  constexpr std::chrono::milliseconds pause{10};
  auto tries_left = if_held == IfHeld::wait ? longest_wait / pause : 0;
  while (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK || tries_left-- == 0) {
      throw std::system_error{errno, std::generic_category()};
    }
    std::this_thread::sleep_for(pause);
  }
  lock_ = lock.release();
}

LockedFile::~LockedFile() { close(lock_); }

void LockedFile::replace(std::string_view content) const {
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
  } catch (const std::system_error&) {
    unlink(draft.c_str());
    throw;
  }
}

}  // namespace config
