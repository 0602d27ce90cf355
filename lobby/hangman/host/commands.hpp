#pragma once

#include <string_view>

#include "lobby/hangman/host/participant.hpp"

namespace hangman {

/// Carries out a message from a member of a room, or tells them in one line why not.
void obey(Participant& member, std::string_view message);

}  // namespace hangman
