#pragma once

#include <vector>

#include "lobby/hangman/host/participant.hpp"

/// Carries out what seating::decide says: each of these seats the player or refuses them.
namespace hangman::usher {

/// For a start that has just come. If it may be a member who has run the command again, this does
/// nothing but return the members of that name, to be pinged.
std::vector<Participant*> receive(Participant& player);

/// Once those who did not answer are cut off, or for a player who brings `belongings` to the queue.
void seat(Participant& player, const Belongings* belongings = nullptr);

}  // namespace hangman::usher
