#include "lobby/hangman/host/match.hpp"

#include <utility>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {
constexpr int misses_left_for_clue = 2;

std::size_t place_of(char letter) { return static_cast<std::size_t>(letter - 'a'); }
}  // namespace

Match::Match(Word word, int max_misses) : word_{std::move(word)}, max_misses_{max_misses} {
  draw_pattern();
  if (misses_left() <= misses_left_for_clue) {
    show_clue();
  }
}

void Match::draw_pattern() {
  board_.pattern.clear();
  bool hidden = false;
  for (std::string_view rest = word_.spelling; !rest.empty();) {
    const char32_t character = *text::take_character(rest);
    // An accent that has no composed form goes with the letter before it.
    if (text::category_of(character) != text::Category::mark) {
      const auto letter = guess_for(character);
      hidden = letter && !guessed_[place_of(*letter)];
      text::append_character(board_.pattern, hidden ? hidden_letter : character);
    } else if (!hidden) {
      text::append_character(board_.pattern, character);
    }
  }
}

Match::Events Match::guess(std::string_view guess) {
  const std::string letter = text::lower(guess);
  if (letter.size() != 1 || !is_a_to_z(letter) || guessed_[place_of(letter.front())] || over()) {
    return {};
  }
  guessed_.set(place_of(letter.front()));
  const std::string before = board_.pattern;
  draw_pattern();
  const bool correct = board_.pattern != before;
  board_.misses += correct ? "" : letter;
  return after({letter, correct});
}

Match::Events Match::solve(std::string_view attempt) {
  const bool correct = spell_the_same(attempt, word_.spelling);
  if (correct) {
    board_.pattern = word_.spelling;
  } else {
    board_.misses += wrong_solution;
  }
  return after({spelling_of(attempt), correct, true});
}

bool Match::show_clue() { return !word_.clue.empty() && !std::exchange(clue_shown_, true); }

Match::Events Match::after(event::Guessed guessed) {
  if (over()) {
    return {std::move(guessed), event::WordEnded{}};
  }
  if (misses_left() <= misses_left_for_clue && show_clue()) {
    return {std::move(guessed), event::ClueShown{}, event::TurnPassed{}};
  }
  return {std::move(guessed), event::TurnPassed{}};
}

}  // namespace hangman
