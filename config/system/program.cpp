#include "config/system/program.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/random.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "config/system/error.hpp"
#include "lobby/text/text.hpp"

namespace config {

int run_program(std::string_view program, const std::function<int()>& body,
                const std::function<void(int)>& wind_up) {
  // A closed pipe or socket, or a file at its size limit, is an error to handle, not a death.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // If a standard stream is closed, the next socket would take its number and its traffic.
  for (int fd = 0; fd <= STDERR_FILENO; ++fd) {
    if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDWR) != fd) {
      return 1;
    }
  }
  int status = 0;
  std::string complaint;
  try {
    status = body();
  } catch (const std::exception& error) {
    status = dynamic_cast<const Error*>(&error) != nullptr ? 2 : 1;
    complaint = fmt::format("{}: {}\n", program, text::make_plain(error.what()));
  }
  wind_up(status);
  std::fputs(complaint.c_str(), stderr);
  return status;
}

std::string command_for(const std::string& installed, const std::string& script_command) {
  const char* script = std::getenv("HANGMAN_LOBBY_RUN_SCRIPT");  // which the script sets
  return script == nullptr ? installed : script + (" " + script_command);
}

std::uint64_t seed_from_system() {
  // std::random_device would make the packaged programs need glibc 2.36.
  std::uint64_t seed = 0;
  if (getentropy(&seed, sizeof seed) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot get a random seed"};
  }
  return seed;
}

}  // namespace config
