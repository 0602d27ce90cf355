#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <stdexcept>
#include <string>

namespace test {

/// User and system time, over all of a process's threads.
inline double cpu_seconds(pid_t process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) {
    throw std::runtime_error{"the process has gone"};
  }
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

/// With "Pss:" for `measure`, memory that is shared counts only in proportion.
inline double resident_bytes(pid_t process, const std::string& measure = "Rss:") {
  // The kernel updates the totals in statm and status lazily, but counts smaps_rollup when read.
  std::ifstream rollup{"/proc/" + std::to_string(process) + "/smaps_rollup"};
  for (std::string word; rollup >> word;) {
    if (double kibibytes = 0; word == measure && rollup >> kibibytes) {
      return kibibytes * 1024;
    }
  }
  throw std::runtime_error{"the process has gone"};
}

}  // namespace test
