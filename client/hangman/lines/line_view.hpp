#pragma once

#include "client/hangman/bot/bot.hpp"
#include "client/hangman/offline.hpp"
#include "client/hangman/options.hpp"

namespace hangman {

/// Plays in the specification's dialogue, with `bot` guessing if it is not null.
/// Throws std::runtime_error if a word cannot be finished.
void play_in_lines(const Options& options, const client::ConnectionFactory& connect, Bot* bot);

}  // namespace hangman
