#pragma once

#include <sys/types.h>

#include <vector>

#include "tests/support/descriptor.hpp"

// What the tests need to know of processes and POSIX does not offer, for Linux and for macOS.
namespace test {

/// Has the calling process killed when its parent ends. macOS cannot.
void end_with_parent();

/// Becomes readable once `child` has ended.
Descriptor watch_for_exit(pid_t child);

std::vector<pid_t> children_of(pid_t parent);

bool is_stopped(pid_t process);

}  // namespace test
