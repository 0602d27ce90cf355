#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace server {

struct Service {
  std::string title;   // "Hangman"
  std::string client;  // the command that joins it
  std::uint16_t port = 0;
};

/// As in "Hangman: listening on 127.0.0.1:8080", with its line end.
std::string listening_line(const std::string& title, const std::string& address,
                           std::uint16_t port);

/// The addresses at which a listener on `address` can be reached. For a wildcard such as 0.0.0.0,
/// they are picked from `machine`, this machine's addresses.
std::vector<std::string> reachable_addresses(const std::string& address,
                                             const std::vector<std::string>& machine);

/// What the server prints when it is ready: a line for each listener, then how to join.
std::string banner(const std::string& address, const std::vector<Service>& services,
                   const std::vector<std::string>& machine);

/// The addresses of the interfaces that are up, without the link-local ones.
std::vector<std::string> machine_addresses();

}  // namespace server
