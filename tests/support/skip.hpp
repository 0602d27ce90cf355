#pragma once

#include <string>

// Skipping a test that needs something which this machine lacks. These end the test from any depth,
// a fixture's constructor included, so a helper that needs a thing skips for all of its callers.
namespace test {

[[noreturn]] void skip(const std::string& reason);

/// Skips, and names the Debian package that has `what`.
[[noreturn]] void skip_for_lack_of(const std::string& what, const std::string& package);

/// The path of a program on $PATH or in /usr/sbin. Skips if there is none.
std::string installed(const std::string& name, const std::string& package);

}  // namespace test
