#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/word.hpp"

namespace config {

inline constexpr std::size_t max_word_file_mebibytes = 64;

using hangman::WordLengths;

/// The playable words of a list, in lower case, in order, each once.
struct Words {
  hangman::WordList list;
  std::string warning;  // what was skipped and why; empty if nothing was
};

// Each of these throws an Error, beginning with the path or `source`, if no word is playable.

Words read_word_file(const std::string& path, WordLengths lengths);
Words parse_word_file(std::string_view bytes, std::string_view source, WordLengths lengths);
Words sift_words(const std::vector<std::string>& entries, std::string_view source,
                 WordLengths lengths);

}  // namespace config
