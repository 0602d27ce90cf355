#pragma once

#include <string>
#include <vector>

#include "lobby/hangman/round.hpp"

namespace hangman {

/// A round, whole or so far, in words that both views share.
struct Summary {
  std::string headline;              // as in "Found 7 of 10 words"
  std::vector<std::string> words;    // one for each of Round::words
  std::vector<std::string> players;  // what each brought
};

Summary summarise(const Round& round);

/// The same as plain lines that can be pasted into a chat. None if no word has ended yet.
std::vector<std::string> summary_lines(const Round& round);

}  // namespace hangman
