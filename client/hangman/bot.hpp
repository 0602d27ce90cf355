#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/word.hpp"

namespace hangman {

/// Guesses from the board alone.
class Bot {
 public:
  /// `more_words` is called once, when first none of `words` fits a board.
  explicit Bot(const WordList& words, std::function<WordList()> more_words = {});

  /// The letter in most of the words that still fit; if none fits, the commonest in English.
  /// None if every letter has been guessed.
  std::optional<char> choose(const Board& board);

 private:
  /// By length, each word as the guesses that find its letters.
  using Shapes = std::map<std::size_t, std::vector<std::string>>;

  static Shapes shapes_of(const WordList& words);

  Shapes likely_;
  Shapes others_;
  std::function<WordList()> more_words_;
};

/// Knows the built-in and the shipped words, and falls back on the system's dictionary.
Bot standard_bot();

}  // namespace hangman
