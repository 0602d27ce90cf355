#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "client/hangman/verify/server/game.hpp"

/// The checker plays fairly: it knows English, and what the server showed it in earlier games.
namespace hangman::verify {

/// A likely letter that the board does not show yet.
using Guesser = std::function<std::optional<char>(const Board&)>;

/// Whether the two could be boards of one word.
bool may_share_a_word(const Board& one, const Board& other);

bool repeats_a_letter(std::string_view pattern);

char guess_to_win(const Board& board, const std::vector<Record>& earlier, const Guesser& english);
char guess_to_lose(const Board& board, const std::vector<Record>& earlier);

}  // namespace hangman::verify
