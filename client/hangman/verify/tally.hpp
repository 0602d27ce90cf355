#pragma once

#include <cstddef>

#include "client/hangman/verify/evidence.hpp"

namespace hangman::verify {

/// The specification's number of different word lengths.
inline constexpr std::size_t least_lengths = 3;

void add_game(const Record& game, Evidence& evidence);

/// Whether the word stayed the same for longer than chance, or a seed from the clock, can explain.
bool has_one_word(const Evidence& evidence);

}  // namespace hangman::verify
