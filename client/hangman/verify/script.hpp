#pragma once

#include "client/hangman/verify/evidence.hpp"
#include "client/hangman/verify/guesses.hpp"
#include "client/hangman/verify/network.hpp"
#include "client/hangman/verify/visits.hpp"

namespace hangman::verify {

/// Plays all the games. It stops at the first that cannot be finished: a server need not survive a
/// client that leaves, so whatever came next might be that same fault again.
/// Throws Unreachable if the first connection fails.
Evidence gather_evidence(Network& network, const Guesser& english, const Progress& progress);

}  // namespace hangman::verify
