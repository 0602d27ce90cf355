#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "config/system/network.hpp"

namespace gateway {

struct Options {
  std::string host = "127.0.0.1";
  std::uint16_t port = 2222;
  std::string public_host;  // for the join commands, if friends know this machine by another name
  std::uint16_t hangman_port = config::default_hangman_port;
  std::uint16_t numlock_port = config::default_numlock_port;
  std::size_t max_guests = 64;
  std::size_t max_guests_per_address = 0;  // no cap, since a classroom often shares one address

  /// Until the game starts. A first-time guest is asked about the host key within it.
  std::chrono::seconds handshake_timeout{60};

  /// With no key pressed and nothing drawn. It is longer than the lobby's wait for a partner.
  std::chrono::seconds idle_timeout{900};
};

/// None if the help or the version was asked for, and printed. Throws config::Error.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace gateway
