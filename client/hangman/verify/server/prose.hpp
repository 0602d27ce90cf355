#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

/// What a server's messages say. The specification's wording is only an example.
namespace hangman::verify {

using Messages = std::vector<std::string>;

enum class Result : std::uint8_t { unknown, won, lost };

Result result_told(const Messages& messages);
bool says_game_over(const Messages& messages);
bool tells_of_an_end(const Messages& messages);

/// Whether any message says more than "Game Over!", "Correct!" or "Incorrect!".
bool might_tell_a_result(const Messages& messages);

/// The word in a message such as "The word was: dog", as written, if it has that many letters.
std::string word_told(const Messages& messages, std::size_t letters);

}  // namespace hangman::verify
