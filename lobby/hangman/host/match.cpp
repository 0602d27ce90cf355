#include "lobby/hangman/host/match.hpp"

#include <algorithm>
#include <utility>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {
std::size_t place_of(char letter) { return static_cast<std::size_t>(letter - 'a'); }
}  // namespace

Match::Match(const Word& word, int max_misses)
    : spelling_{word.spelling}, clue_{masked_clue(word)}, max_misses_{max_misses} {
  for (std::string_view rest = spelling_; !rest.empty();) {
    const std::size_t before = rest.size();
    const char32_t character = *text::take_character(rest);
    if (text::category_of(character) != text::Category::mark) {
      tiles_.push_back({guess_for(character).value_or(0)});
    }
    tiles_.back().bytes = static_cast<std::uint8_t>(tiles_.back().bytes + before - rest.size());
  }
  draw_pattern();
}

void Match::draw_pattern() {
  board_.pattern.clear();
  std::size_t place = 0;
  for (const Tile& tile : tiles_) {
    if (tile.letter == 0 || guessed_[place_of(tile.letter)]) {
      board_.pattern.append(spelling_, place, tile.bytes);
    } else {
      board_.pattern += hidden_letter;
    }
    place += tile.bytes;
  }
}

Outcome Match::outcome() const {
  if (!over()) {
    return Outcome::undecided;
  }
  return won() ? Outcome::won : Outcome::lost;
}

bool Match::is_new_letter(std::string_view guess) const {
  return guess.size() == 1 && text::is_letter(guess[0]) &&
         !guessed_[place_of(text::lower(guess[0]))];
}

Match::Events Match::guess(std::string_view guess) {
  if (!is_new_letter(guess) || over()) {
    return {};
  }
  const char letter = text::lower(guess[0]);
  guessed_.set(place_of(letter));
  const bool correct = std::ranges::find(tiles_, letter, &Tile::letter) != tiles_.end();
  if (correct) {
    draw_pattern();
  } else {
    board_.misses += letter;
  }
  return after({{letter}, correct});
}

Match::Events Match::solve(std::string_view attempt) {
  const bool correct = spell_the_same(attempt, spelling_);
  if (correct) {
    board_.pattern = spelling_;
  } else {
    board_.misses += wrong_solution;
  }
  return after({spelling_of(attempt), correct, true});
}

bool Match::show_clue() { return has_clue() && !std::exchange(clue_shown_, true); }

Match::Events Match::after(event::Guessed guessed) const {
  if (over()) {
    return {std::move(guessed), event::WordEnded{}};
  }
  return {std::move(guessed), event::TurnPassed{}};
}

}  // namespace hangman
