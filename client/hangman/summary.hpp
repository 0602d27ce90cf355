#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/round.hpp"

namespace hangman {

/// Marks a word that was found without its clue.
inline constexpr std::string_view unaided_mark = "★";

/// A round, whole or so far, as plain lines that can be pasted into a chat.
struct Summary {
  explicit Summary(const Round& round);

  /// All of the parts below. None until a word has ended.
  std::vector<std::string> lines() const;

  std::string headline;  // such as "Found 9 of 10 words, 4 without a clue"
  std::string best;      // how that stands to the best round; empty if there is no other
  std::vector<std::string> words;
  std::vector<std::string> players;
};

/// As in "9 of 10 words, 4 without a clue".
std::string in_words(const Score& score, std::string_view after_the_count = "");

}  // namespace hangman
