#include "config/reader/words/word_file.hpp"

#include <algorithm>
#include <set>

#include "config/system/error.hpp"
#include "lobby/text/text.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  try {
    const auto [words, reading, warning] = config::parse_word_file(std::string{input}, "file", {});
    require(text::is_plain(reading) && text::is_plain(warning));
    std::set<std::string_view> seen;
    for (const hangman::Word& word : words) {
      require(!hangman::flaw_of(word.spelling, {}) && seen.insert(word.spelling).second);
      require(text::is_plain(word.spelling + word.clue + word.topic) &&
              std::max(word.clue.size(), word.topic.size()) <= hangman::max_clue_bytes);
      const std::string masked = hangman::masked_clue(word);
      require(text::is_plain(masked) && masked.size() <= word.clue.size());
      require(hangman::is_a_to_z(hangman::solution_form(word.spelling)));
    }
    require(!seen.empty());
  } catch (const config::Error& error) {
    require(std::string_view{error.what()}.starts_with("file: "));
  }
}
