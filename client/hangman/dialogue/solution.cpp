#include "client/hangman/dialogue/solution.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace hangman {

std::optional<std::string> why_not_the_word(std::string_view attempt, const Board& board,
                                            const std::vector<std::string>& wrong_solutions) {
  // The server compares these forms, in which each blank stands for exactly one letter.
  const std::string letters = solution_form(spelling_of(attempt));
  const std::string pattern = solution_form(board.pattern);
  if (letters.size() != pattern.size()) {
    return letters.size() < pattern.size() ? "is too short" : "is too long";
  }
  for (std::size_t place = 0; place < pattern.size(); ++place) {
    const char letter = letters[place];
    const bool is_blank = pattern[place] == hidden_letter;
    if (is_blank && board.misses.find(letter) != std::string::npos) {
      return fmt::format("has the letter {}, which was a miss", text::upper(letter));
    }
    if (is_blank ? board.shows(letter) : letter != pattern[place]) {
      return "does not fit the letters on the board";
    }
  }
  if (std::ranges::find(wrong_solutions, letters, solution_form) != wrong_solutions.end()) {
    return "has been tried already";
  }
  return std::nullopt;
}

}  // namespace hangman
