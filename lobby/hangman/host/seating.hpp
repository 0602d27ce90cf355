#pragma once

#include <vector>

#include "lobby/hangman/host/session.hpp"

/// Which room a start leads to, and which seat in it.
namespace hangman {

/// The seats, taken or not, that the same command could have led this player to before.
std::vector<lobby::Seat*> seats_under_the_name_of(const Session& player);

/// Seats a player who has a slot and no dead connection to replace, or refuses them.
void find_a_seat(Session& player);

}  // namespace hangman
