#pragma once

#include <cstdint>

#include "client/hangman/offline.hpp"
#include "client/hangman/options.hpp"

namespace hangman {

/// How the player has left.
enum class Farewell : std::uint8_t { quit, numlock };

/// Plays games on the full screen until the player quits.
/// Throws std::runtime_error if a game cannot be finished and there is no start page to say so.
Farewell play_on_screen(const Options& options, const client::ConnectionFactory& connect);

}  // namespace hangman
