#pragma once

#include "client/net/connection.hpp"

namespace hangman {

/// Prints the lobby once. Throws std::runtime_error if the server will not show it.
void print_who_is_here(const client::ConnectionFactory& connect, bool traces);

}  // namespace hangman
