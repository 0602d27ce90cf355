#include "tests/support/system.hpp"

#ifdef __linux__

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iterator>
#include <string>

namespace test {

void end_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

Descriptor watch_for_exit(pid_t child) {
  return Descriptor{static_cast<int>(syscall(SYS_pidfd_open, child, 0))};
}

std::vector<pid_t> children_of(pid_t parent) {
  std::ifstream children{fmt::format("/proc/{0}/task/{0}/children", parent)};
  return {std::istream_iterator<pid_t>{children}, std::istream_iterator<pid_t>{}};
}

bool is_stopped(pid_t process) {
  std::string stat;
  std::getline(std::ifstream{fmt::format("/proc/{}/stat", process)}, stat);
  return stat.find(") T ") != std::string::npos;
}

}  // namespace test

#else

#include <libproc.h>
#include <sys/event.h>
#include <sys/proc.h>

#include <cstdint>

namespace test {

void end_with_parent() {}

Descriptor watch_for_exit(pid_t child) {
  Descriptor queue{kqueue()};
  struct kevent exit{};
  exit.ident = static_cast<std::uintptr_t>(child);
  exit.filter = EVFILT_PROC;
  exit.flags = EV_ADD;
  exit.fflags = NOTE_EXIT;
  if (kevent(queue.get(), &exit, 1, nullptr, 0, nullptr) != 0) {
    return make_pipe().read;  // It has ended already, and a pipe with no writer is readable.
  }
  return queue;
}

std::vector<pid_t> children_of(pid_t parent) {
  std::vector<pid_t> children(256);
  proc_listchildpids(parent, children.data(), static_cast<int>(children.size() * sizeof(pid_t)));
  std::erase(children, 0);
  return children;
}

bool is_stopped(pid_t process) {
  proc_bsdinfo info{};
  return proc_pidinfo(process, PROC_PIDTBSDINFO, 0, &info, sizeof info) > 0 &&
         info.pbi_status == SSTOP;
}

}  // namespace test

#endif
