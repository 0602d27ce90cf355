#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/ssh/options.hpp"

/// The one place where what a guest sends becomes part of a command.
namespace gateway {

bool asks_for_numlock(std::string_view command);

/// Whether the lobby is listening for it just now.
bool has_numlock(const Options& options);

/// The program and its arguments, for a guest's login name and ssh command, which may be empty.
/// None if the command is not allowed. `host` is this machine as the guest's friends would name it.
std::optional<std::vector<std::string>> client_command(const Options& options,
                                                       std::string_view host,
                                                       std::string_view login,
                                                       std::string_view command);

/// `term` if it could be a terminal's name, and otherwise a common one.
std::string checked_term(std::string_view term);

/// Where a client is installed: beside this program.
std::string path_of(std::string_view program);

}  // namespace gateway
