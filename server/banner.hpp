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

/// What the server prints when it is ready: a line for each listener, then how to join.
/// `machine` is this machine's addresses, which stand in for a wildcard `address`.
std::string banner(const std::string& address, const std::vector<Service>& services,
                   const std::vector<std::string>& machine);

/// The addresses of the interfaces that are up, without the link-local ones.
std::vector<std::string> machine_addresses();

}  // namespace server
