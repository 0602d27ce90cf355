#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/round.hpp"
#include "lobby/hangman/word.hpp"

namespace hangman {

namespace event {

/// A letter, or a try at the whole word.
struct Guessed {
  std::string guess;
  bool correct = false;
  bool is_solution = false;
};

struct TurnPassed {};
struct WordEnded {};

}  // namespace event

/// The rules for one word, whoever is guessing it.
class Match {
 public:
  using Events = std::vector<std::variant<event::Guessed, event::TurnPassed, event::WordEnded>>;

  /// `word` must have no Flaw.
  Match(const Word& word, int max_misses);

  /// Whether it is one letter from a to z, in either case, that has not been guessed.
  bool is_new_letter(std::string_view guess) const;

  /// Anything but a new letter gives no event and changes nothing.
  Events guess(std::string_view guess);
  Events solve(std::string_view attempt);

  /// False if there is no clue, or it is shown already.
  bool show_clue();
  bool has_clue() const { return !clue_.empty(); }

  bool won() const { return board_.solved(); }
  bool lost() const { return misses_left() <= 0; }
  bool over() const { return won() || lost(); }
  Outcome outcome() const;
  int max_misses() const { return max_misses_; }
  int misses_left() const { return max_misses_ - static_cast<int>(board_.misses.size()); }

  /// Shows only the letters that have been found, even after a loss.
  const Board& board() const { return board_; }
  const std::string& spelling() const { return spelling_; }

  /// Empty until it is shown.
  std::string_view clue() const { return clue_shown_ ? clue_ : std::string_view{}; }

 private:
  /// One character of the word, with any accents that have no composed form.
  struct Tile {
    char letter = 0;  // the guess that finds it; 0 if it is shown from the start
    std::uint8_t bytes = 0;
  };

  void draw_pattern();
  Events after(event::Guessed guessed) const;

  std::string spelling_;
  std::string clue_;
  std::vector<Tile> tiles_;
  std::bitset<alphabet_size> guessed_;  // from a to z
  Board board_;
  int max_misses_;
  bool clue_shown_ = false;
};

}  // namespace hangman
