#pragma once

#include <cstddef>
#include <string_view>

#include "lobby/hangman/host/participant.hpp"

/// The server's trace of a connection. It does nothing unless the lobby is tracing, and withholds
/// whatever could hold a name, a chat line, a room code or a letter of a word that a player set.
namespace hangman::trace {

void sent(const Participant& player, std::string_view bytes);

/// A whole message, the beginning of one, and what came after the connection's end.
void received(const Participant& player, std::string_view bytes);
void received_in_part(const Participant& player, std::string_view bytes);
void left_over(const Participant& player, std::string_view bytes);

void received_padding(const Participant& player, std::size_t count);

void note(const Participant& player, std::string_view line);
void who_is_awaited(const Participant& player);

}  // namespace hangman::trace
