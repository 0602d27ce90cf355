#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/packets.hpp"

namespace hangman {

/// Why `attempt` cannot be the word on `board`, as in "is too short". None if it could be.
std::optional<std::string> why_not_the_word(std::string_view attempt, const Board& board,
                                            const std::vector<std::string>& wrong_solutions);

}  // namespace hangman
