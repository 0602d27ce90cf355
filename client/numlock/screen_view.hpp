#pragma once

#include "client/numlock/options.hpp"

namespace numlock {

/// Plays games on the full screen until the player quits.
/// Throws std::runtime_error if the connection fails first.
void play_on_screen(const Options& options, const client::ConnectionFactory& connect);

}  // namespace numlock
