#pragma once

#include <string>
#include <vector>

#include "lobby/hangman/round.hpp"

namespace hangman {

/// A round, whole or so far, as plain lines that can be pasted into a chat: a headline such as
/// "Found 7 of 10 words", a line for each word, and one for each player. None until a word ends.
std::vector<std::string> summary_lines(const Round& round);

}  // namespace hangman
