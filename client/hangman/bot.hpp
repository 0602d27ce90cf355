#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/word_list.hpp"

namespace hangman {

/// The word lists that ship with the server, as one word file. The build generates it.
extern const std::string_view shipped_words;

/// Guesses from the board alone.
class Bot {
 public:
  explicit Bot(WordList dictionary) : dictionary_{std::move(dictionary)} {}

  /// The letter in most of the words that still fit; if none fits, the commonest in English.
  /// None if every letter has been guessed.
  std::optional<char> choose(const Board& board) const;

 private:
  WordList dictionary_;
};

}  // namespace hangman
