#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace config {

/// Runs a program's body and gives its exit status. An exception becomes one line on stderr, and
/// status 2 if it is an Error or 1 otherwise. `wind_up` is given the status before that line.
int run_program(
    std::string_view program, const std::function<int()>& body,
    const std::function<void(int)>& wind_up = [](int) {});

/// How the user would type a program's name: `installed`, or in a checkout the run script and its
/// `script_command`.
std::string command_for(const std::string& installed, const std::string& script_command);

/// A seed that differs from run to run.
std::uint64_t seed_from_system();

}  // namespace config
