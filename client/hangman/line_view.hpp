#pragma once

#include "client/hangman/bot.hpp"
#include "client/hangman/options.hpp"

namespace hangman {

/// Plays one game in the specification's dialogue, with `bot` guessing if it is not null.
/// Throws std::runtime_error if the game cannot be finished.
void play_in_lines(const Options& options, const Bot* bot);

}  // namespace hangman
