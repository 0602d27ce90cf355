#include "config/reader/word_file.hpp"

#include <set>

#include "config/reader/error.hpp"
#include "lobby/text/text.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  try {
    const hangman::WordList words = config::parse_word_file(std::string{input}, "file", {}).list;
    std::set<std::string_view> seen;
    for (const hangman::Word& word : words) {
      require(!hangman::flaw_of(word.spelling, {}) && seen.insert(word.spelling).second);
      require(text::is_plain(word.spelling + word.clue) &&
              word.clue.size() <= hangman::max_clue_bytes);
    }
    require(!seen.empty());
  } catch (const config::Error& error) {
    require(std::string_view{error.what()}.starts_with("file: "));
  }
}
