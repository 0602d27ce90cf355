#pragma once

#include "client/hangman/verify/findings.hpp"
#include "client/hangman/verify/server/guesses.hpp"
#include "client/hangman/verify/server/network.hpp"

namespace hangman::verify {

/// Plays every step of the check, whatever fails on the way. Throws Unreachable if the first
/// connection does.
Findings examine_server(Network& network, const Guesser& english, const Progress& progress);

}  // namespace hangman::verify
