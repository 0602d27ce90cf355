#pragma once

#include <optional>
#include <string>

#include "client/hangman/verify/findings.hpp"
#include "client/hangman/verify/server/wire.hpp"
#include "lobby/hangman/packets.hpp"

/// What is wrong with one answer, as far as its bytes and the board before it can show.
namespace hangman::verify {

struct Fault {
  Rule rule;
  std::string expected;
  std::string likely;
};

/// For bytes that are unreadable, or that never stop.
std::optional<Fault> fault_in_bytes(const Exchange& exchange);

/// `first` must have a board.
std::optional<Fault> fault_in_first_board(const Exchange& first);

std::optional<Fault> fault_in_next_board(const Board& before, char letter, const Board& after);

/// As a report shows it.
std::string as_packet(const Board& board);

}  // namespace hangman::verify
