#pragma once

#include <string_view>

#include "lobby/hangman/host/session.hpp"

namespace hangman {

/// Carries out a message from a member of a room, or tells them in one line why not.
/// True if the room has changed, and so has told everyone how it stands.
bool obey(Session& member, std::string_view message);

}  // namespace hangman
