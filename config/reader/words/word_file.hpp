#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "lobby/hangman/word.hpp"

namespace config {

inline constexpr std::size_t max_word_file_mebibytes = 64;

using hangman::WordLengths;

/// For lengths that flags have set. Throws an Error if the least is above the most.
void check_order(WordLengths lengths);

/// The playable words of a list, in order, each once.
struct Words {
  hangman::WordList list;
  std::string reading;  // how the file was read; empty for a plain list, or under "word,clue"
  std::string warning;  // what was left out or is in doubt, and why; empty if nothing is
};

// Each of these throws an Error, beginning with the path or `source`, if no word is playable.

Words read_word_file(const std::string& path, WordLengths lengths);
Words parse_word_file(std::string bytes, std::string_view source, WordLengths lengths);

/// `entries` are as a config file gives them.
Words sift_words(const hangman::WordList& entries, std::string_view source, WordLengths lengths);

}  // namespace config
