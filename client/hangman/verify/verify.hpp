#pragma once

#include <cstdint>
#include <string>

namespace hangman::verify {

/// Checks one server against the specification, and prints the report. Gives the exit status: 0 if
/// some rule was tried and none failed, and otherwise 1. Throws if the server cannot be reached at
/// all.
int check_server(const std::string& host, std::uint16_t port);

/// Likewise for the client that the shell runs as `command`, with a host and a port added.
int check_client(const std::string& command);

}  // namespace hangman::verify
