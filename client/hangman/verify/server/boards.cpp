#include "client/hangman/verify/server/boards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "client/hangman/verify/server/rules.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

std::string board_with(char letter) {
  return fmt::format("A board with '{}' in the word or among the misses.", letter);
}

std::optional<Fault> fault_in_right_guess(const Board& before, char letter, const Board& after) {
  Board expected = before;
  for (std::size_t place = 0; place < after.pattern.size(); ++place) {
    if (after.pattern[place] == letter && expected.pattern[place] == hidden_letter) {
      expected.pattern[place] = letter;
    }
  }
  if (after.pattern != expected.pattern) {
    return Fault{server_rule::right_guess, as_packet(expected),
                 "Other letters changed. Keep those that were found, and show only the one that "
                 "was guessed."};
  }
  if (!std::ranges::is_permutation(after.misses, expected.misses)) {
    return Fault{server_rule::right_guess, as_packet(expected),
                 "The misses changed. Add a guess to them only if it is nowhere in the word."};
  }
  return std::nullopt;
}

std::optional<Fault> fault_in_wrong_guess(const Board& before, char letter, const Board& after) {
  const Board expected{before.pattern, before.misses + letter};
  const bool reveals_the_word = after.misses.size() == standard_max_misses && after.solved();
  if (after.pattern != expected.pattern && !reveals_the_word) {
    return Fault{server_rule::wrong_guess, as_packet(expected),
                 "The word changed after a miss. Keep the letters that were found."};
  }
  if (!std::ranges::is_permutation(after.misses, expected.misses)) {
    return Fault{server_rule::wrong_guess, as_packet(expected),
                 std::ranges::count(after.misses, letter) > 1
                     ? "The miss was added more than once, perhaps for each letter of the word."
                     : "Send every miss of this game, one byte each, with nothing between them."};
  }
  return std::nullopt;
}

}  // namespace

std::string as_packet(const Board& board) { return trace::packet(encode(board)); }

std::optional<Fault> fault_in_bytes(const Exchange& exchange) {
  if (exchange.shows_the_guess_length) {
    return Fault{server_rule::answer, board_with(exchange.sent.back()),
                 "The length byte of the guess, 01, was taken for the letter. A guess is two "
                 "bytes, and the letter is the second."};
  }
  if (exchange.is_unreadable()) {
    return Fault{server_rule::framing,
                 "A message is a length byte and that much text. A board is 00, the word's length, "
                 "the number of misses, the word and the missed letters.",
                 exchange.framing_mistake};
  }
  if (exchange.stop == Stop::flood) {
    return Fault{server_rule::answer, "One board, and then a wait for the next guess.",
                 "The server sends in a loop, without waiting to receive."};
  }
  return std::nullopt;
}

std::optional<Fault> fault_in_first_board(const Exchange& first) {
  const Board& board = *first.board;
  const Board expected{std::string(board.pattern.size(), hidden_letter), ""};
  if (text::contains(first.board_bytes, "_ _")) {
    return Fault{server_rule::hidden, "One byte for each letter, as in " + as_packet({"___", ""}),
                 "The spaces between the letters are for the client to add."};
  }
  if (board == expected) {
    return std::nullopt;
  }
  const char* likely =
      "Letters are left over from another game. Give each game its own, and start them afresh.";
  if (board.solved()) {
    likely =
        std::ranges::none_of(board.pattern, text::is_letter)
            ? "A hidden letter is '_' or a space."
            : "The word itself was sent. Keep a second string, with '_' for each hidden letter.";
  }
  return Fault{server_rule::hidden, as_packet(expected), likely};
}

std::optional<Fault> fault_in_next_board(const Board& before, char letter, const Board& after) {
  if (after.pattern.size() != before.pattern.size()) {
    return Fault{server_rule::answer, fmt::format("A board of {} letters.", before.pattern.size()),
                 "The word changed during the game, or the two counts changed places."};
  }
  if (after == before) {
    return Fault{server_rule::answer, board_with(letter),
                 "The board did not change. It was sent before the guess was applied, or sent "
                 "twice, or misses are not recorded. A guess is two bytes, and the letter is the "
                 "second."};
  }
  return after.pattern.find(letter) != std::string::npos
             ? fault_in_right_guess(before, letter, after)
             : fault_in_wrong_guess(before, letter, after);
}

}  // namespace hangman::verify
