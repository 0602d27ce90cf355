#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/hangman/dialogue/dialogue.hpp"
#include "lobby/hangman/word.hpp"

namespace hangman {

/// Guesses from the board alone.
class Bot {
 public:
  /// `more_words` is called once, the first time that none of `words` fits a board.
  explicit Bot(const WordList& words, std::function<WordList()> more_words = {});

  /// The letter in most of the words that still fit; if none fits, the commonest in English.
  /// None if every letter has been guessed.
  std::optional<char> choose(const Board& board);

  /// Whether `game` waits for a guess from the bot, or for it to be ready.
  static bool has_a_move(const Dialogue& game);

  /// Makes that move, and returns the letter if it was a guess. Throws std::runtime_error if the
  /// server wants more guesses than a word can take.
  std::optional<char> move(Dialogue& game);

 private:
  /// Words by their length, each as the guesses that find its letters: "café" is "cafe".
  using Shapes = std::map<std::size_t, std::vector<std::string>>;

  static Shapes shapes_of(const WordList& words);

  Shapes shapes_;
  Shapes more_shapes_;
  std::function<WordList()> more_words_;
  int guesses_ = 0;  // since it was last ready
};

/// Knows the built-in and the shipped words, and falls back on the system's dictionary.
Bot standard_bot();

/// Whether a bot should now say that it is ready. Among others it does so only once a person is
/// playing or about to, so that it never plays on by itself in their room.
bool should_bot_get_ready(const Dialogue& dialogue);

}  // namespace hangman
