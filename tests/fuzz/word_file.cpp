#include "config/reader/word_file.hpp"

#include <algorithm>
#include <set>

#include "config/reader/error.hpp"
#include "lobby/text/text.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  try {
    const hangman::WordList words = config::parse_word_file(input, "file", {}).list;
    std::set<std::string_view> seen;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string_view word = words[i].spelling;
      require(word.size() >= 3 && word.size() <= 8 && seen.insert(word).second &&
              std::all_of(word.begin(), word.end(), text::is_lower));
    }
    require(!seen.empty());
  } catch (const config::Error& error) {
    require(std::string_view{error.what()}.starts_with("file: "));
  }
}
