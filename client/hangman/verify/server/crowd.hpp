#pragma once

#include <cstddef>

#include "client/hangman/verify/findings.hpp"
#include "client/hangman/verify/server/visits.hpp"

namespace hangman::verify {

/// Fills the server, tries a fourth client, and gives the number of games that ran at once. It
/// comes first, when no slot can have been lost yet. What goes wrong inside those games is put in
/// `in_crowd`, since only games played alone can show whether the crowd was the cause.
std::size_t play_in_a_crowd(Visits& visits, Findings& findings, Findings& in_crowd);

/// Adds `in_crowd` to `findings`, once those games have been played.
void weigh_the_crowd(const Findings& in_crowd, Findings& findings);

}  // namespace hangman::verify
