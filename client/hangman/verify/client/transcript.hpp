#pragma once

#include <string>
#include <string_view>

#include "lobby/hangman/packets.hpp"

/// What a client's output shows. Spacing and case make no difference.
namespace hangman::verify {

/// Without escape sequences and carriage returns.
std::string without_controls(std::string_view output);

/// In lower case, with no white space.
std::string squeezed(std::string_view words);

bool shows_text(std::string_view printed, std::string_view words);
bool shows_word(std::string_view printed, const Board& board);
bool shows_misses(std::string_view printed, const Board& board);

/// The last that is not blank.
std::string last_line_of(std::string_view printed);

/// Whether the output ends in something that might ask for a guess, in any words.
bool may_end_in_a_prompt(std::string_view printed);

/// Whether it ends in something that might ask whether to play, in any words.
bool may_end_in_a_question(std::string_view printed);

/// Whether it has what Python or Java prints on a crash.
bool shows_a_crash(std::string_view printed);

}  // namespace hangman::verify
