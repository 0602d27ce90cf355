#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "client/hangman/verify/server/network.hpp"

namespace hangman::verify {

/// Real sockets and the real clock. Throws if the host cannot be found.
std::unique_ptr<Network> tcp_network(const std::string& host, std::uint16_t port);

}  // namespace hangman::verify
