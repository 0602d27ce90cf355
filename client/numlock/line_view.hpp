#pragma once

#include "client/numlock/options.hpp"

namespace numlock {

/// Plays in plain lines until the player quits; the bot plays one game.
/// Throws std::runtime_error if a game cannot be finished.
void play_in_lines(const Options& options, const client::ConnectionFactory& connect);

}  // namespace numlock
