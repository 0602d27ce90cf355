#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/hangman/verify/wire.hpp"

namespace hangman::verify {

enum class Rule : std::uint8_t {
  start,
  hidden,
  framing,
  answer,
  right_guess,
  every_place,
  wrong_guess,
  sixth_miss,
  loss_told,
  win_told,
  close,
  three_games,
  fourth_client,
  slot_returns,
  word_size,
  words_vary,
  three_lengths,
};

/// A broken rule. It is thrown if the game cannot go on.
struct Fault : std::exception {
  Fault(Rule broken, Exchange seen, std::string wanted, std::string mistake)
      : rule{broken},
        exchange{std::move(seen)},
        expected{std::move(wanted)},
        likely{std::move(mistake)} {}

  Rule rule;
  Exchange exchange;
  std::string expected;
  std::string likely;
  std::optional<Board> before;  // the board on which the guess was made
};

/// A game that was played to its close.
struct Record {
  Board board;  // with all that the guesses found
  Result result = Result::unknown;
  std::string word;  // if the server told it after a loss
  Exchange first;
  Exchange last;
};

/// What the records add up to.
struct Tally {
  std::size_t wins = 0;
  std::size_t losses = 0;
  std::size_t changes = 0;  // games whose word was certainly not the one before
  std::size_t run = 0;      // games since the last change
  std::set<std::size_t> lengths;
  bool has_repeated_letter = false;  // one guess filled several places
};

/// All that the games showed.
struct Evidence {
  std::set<Rule> kept;         // each was put to the test at least once
  std::optional<Fault> fault;  // the one that stopped the games
  std::string limit_reached;   // or else why they stopped early
  std::vector<Record> games;   // those played one at a time
  lobby::Duration span{};      // of those games
  Tally tally;                 // likewise
  std::vector<std::string> notes;
};

}  // namespace hangman::verify
