#pragma once

#include "client/hangman/options.hpp"

namespace hangman {

/// Plays games on the full screen until the player quits.
/// Throws std::runtime_error if a game cannot be finished.
void play_on_screen(const Options& options);

}  // namespace hangman
