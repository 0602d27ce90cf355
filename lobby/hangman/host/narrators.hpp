#pragma once

#include <memory>

#include "lobby/hangman/host/narrator.hpp"
#include "lobby/hangman/host/participant.hpp"

namespace hangman {

/// The narrator for the kind of client that the listener's start has shown it to be.
std::unique_ptr<Narrator> make_narrator(Participant& listener, const Compatibility& compatibility);

}  // namespace hangman
