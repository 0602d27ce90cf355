#pragma once

#include <set>
#include <string>

#include "lobby/hangman/word.hpp"
#include "lobby/random.hpp"

namespace hangman {

/// Deals words without repeats until a list has run out, and never one word twice running.
/// It remembers the words, not their places, so it outlasts a reload or a change of list.
class Deck {
 public:
  /// Each word of `list` that is still to come has the same chance. `last` was played just before.
  const Word& deal(const WordList& list, const std::string& last, lobby::Random& random);

  /// For a word that has been played, dealt or not.
  void discard(const std::string& spelling) { played_.insert(spelling); }

 private:
  std::set<std::string> played_;
};

}  // namespace hangman
