#include "client/hangman/verify/server/guesses.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <string>
#include <string_view>

#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

constexpr std::string_view rarest_first = "zqjxvkwfybghmpducltsnroiae";

/// Whether `board` could hold each letter of `shown` where `shown` shows it.
bool allows(const Board& board, const Board& shown) {
  for (std::size_t place = 0; place < shown.pattern.size(); ++place) {
    const char letter = shown.pattern[place];
    const char theirs = board.pattern[place];
    if (letter != hidden_letter && letter != theirs &&
        (theirs != hidden_letter || board.pattern.find(letter) != std::string::npos ||
         board.misses.find(letter) != std::string::npos)) {
      return false;
    }
  }
  return true;
}

/// For each letter, how often it was found, and missed, in the earlier games that fit a board.
struct Recollection {
  std::map<char, int> found;
  std::map<char, int> missed;
};

Recollection recall(const Board& board, const std::vector<Record>& earlier) {
  Recollection recollection;
  for (const Record& game : earlier) {
    const std::string word = text::lower(game.word);
    if (!may_share_a_word(board, game.board) ||
        (!word.empty() && !may_share_a_word(board, {word, ""}))) {
      continue;
    }
    for (const char letter : word.empty() ? game.board.pattern : word) {
      ++recollection.found[letter];
    }
    for (const char letter : game.board.misses) {
      ++recollection.missed[letter];
    }
  }
  return recollection;
}

/// The whole alphabet again if none is left, which takes a word of over twenty different letters.
std::string untried_on(const Board& board) {
  const std::string tried = board.pattern + board.misses;
  std::string letters;
  for (const char letter : rarest_first) {
    if (tried.find(letter) == std::string::npos) {
      letters += letter;
    }
  }
  return letters.empty() ? std::string{rarest_first} : letters;
}

}  // namespace

bool may_share_a_word(const Board& one, const Board& other) {
  return one.pattern.size() == other.pattern.size() && allows(one, other) && allows(other, one);
}

bool repeats_a_letter(std::string_view pattern) {
  return std::ranges::any_of(pattern, [pattern](char letter) {
    return letter != hidden_letter && std::ranges::count(pattern, letter) > 1;
  });
}

char guess_to_win(const Board& board, const std::vector<Record>& earlier, const Guesser& english) {
  Recollection past = recall(board, earlier);
  const std::string untried = untried_on(board);
  const char most_found = std::ranges::max(untried, {}, [&](char c) { return past.found[c]; });
  if (past.found[most_found] > 0) {
    return most_found;
  }
  // Going round the alphabet in this way finds any word that comes often enough.
  const char least_missed = std::ranges::min(untried, {}, [&](char c) { return past.missed[c]; });
  Board narrowed = board;
  std::ranges::copy_if(untried, std::back_inserter(narrowed.misses),
                       [&](char c) { return past.missed[c] > past.missed[least_missed]; });
  return english(narrowed).value_or(least_missed);
}

char guess_to_lose(const Board& board, const std::vector<Record>& earlier) {
  Recollection past = recall(board, earlier);
  return std::ranges::min(untried_on(board), {}, [&](char c) { return past.found[c]; });
}

}  // namespace hangman::verify
