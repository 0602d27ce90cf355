#pragma once

#include <set>
#include <string>

#include "lobby/hangman/host/rules.hpp"
#include "lobby/random.hpp"

namespace hangman {

/// Deals words without repeats until they have run out, and never one word twice running.
/// It remembers the words, not their places, so it outlasts a reload or a change of list.
class Deck {
 public:
  struct Card {
    const Word& word;
    const NamedList& list;
  };

  /// Each word that is still to come has the same chance. `last` was played just before. If
  /// the words run out, those `kept_out` stay discarded, unless there are no others.
  Card deal(const Selection& selection, const std::string& last, lobby::Random& random,
            const std::set<std::string>& kept_out = {});
  bool has_discarded(const std::string& spelling) const { return played_.contains(spelling); }

  /// For a word that has been played, dealt or not.
  void discard(const std::string& spelling) { played_.insert(spelling); }
  void discard_those_of(const Deck& other) {
    played_.insert(other.played_.begin(), other.played_.end());
  }

 private:
  std::set<std::string> played_;
};

}  // namespace hangman
