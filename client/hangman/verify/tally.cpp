#include "client/hangman/verify/tally.hpp"

#include <algorithm>
#include <chrono>
#include <string_view>

#include "client/hangman/verify/guesses.hpp"

namespace hangman::verify {
namespace {

bool repeats_a_letter(std::string_view pattern) {
  return std::ranges::any_of(pattern, [pattern](char letter) {
    return letter != hidden_letter && std::ranges::count(pattern, letter) > 1;
  });
}

}  // namespace

void add_game(const Record& game, Evidence& evidence) {
  Tally& tally = evidence.tally;
  tally.wins += game.result == Result::won ? 1 : 0;
  tally.losses += game.result == Result::lost ? 1 : 0;
  if (!evidence.games.empty() && !may_share_a_word(evidence.games.back().board, game.board)) {
    ++tally.changes;
    tally.run = 0;
  }
  ++tally.run;
  tally.lengths.insert(game.board.pattern.size());
  tally.has_repeated_letter = tally.has_repeated_letter || repeats_a_letter(game.board.pattern);
  evidence.games.push_back(game);
}

// Of fifteen words, the same one is drawn six times running about once in 750,000 tries.
bool has_one_word(const Evidence& evidence) {
  return evidence.games.size() >= 6 && evidence.span >= std::chrono::seconds{6} &&
         evidence.tally.changes == 0;
}

}  // namespace hangman::verify
