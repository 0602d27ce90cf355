#pragma once

#include <vector>

#include "lobby/hangman/host/participant.hpp"

/// Carries out what seating::decide says: each of these seats the player or refuses them.
namespace hangman::usher {

/// For a start that has just come. If some connections could be the player's own dead ones, it
/// does nothing but return them, to be pinged.
std::vector<Participant*> receive(Participant& player);

/// After those pings, of which `silent` were not answered.
void receive_after_pings(Participant& player, const std::vector<lobby::ConnectionId>& silent);

/// For a player who has just left a room for the queue.
void receive_again(Participant& player, const Belongings& belongings);

}  // namespace hangman::usher
