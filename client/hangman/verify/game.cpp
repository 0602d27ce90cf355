#include "client/hangman/verify/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "lobby/hangman/trace.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

constexpr std::size_t losing_misses = standard_max_misses;

/// The most places that one letter fills in a word of eight letters or fewer, as in "assess".
constexpr std::size_t most_places = 4;

constexpr const char* see_its_terminal = "If the server crashed, its terminal will say why.";

bool has(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

std::size_t blanks_in(const Board& board) {
  return static_cast<std::size_t>(std::ranges::count(board.pattern, hidden_letter));
}

std::string sorted(std::string letters) {
  std::ranges::sort(letters);
  return letters;
}

std::string as_packet(const Board& board) { return trace::packet(encode(board)); }

void check_framing(const Exchange& exchange, Evidence& evidence) {
  if (exchange.shows_the_guess_length) {
    throw Fault{
        Rule::answer, exchange,
        fmt::format("A board with '{}' in the word or among the misses.", exchange.sent.back()),
        "The length byte of the guess, 01, was taken for the letter. A guess is two bytes, and the "
        "letter is the second."};
  }
  if (exchange.stop == Stop::unreadable) {
    throw Fault{Rule::framing, exchange,
                "A message is a length byte and that much text. A board is 00, the word's length, "
                "the number of misses, the word and the missed letters.",
                exchange.framing_mistake};
  }
  if (exchange.stop == Stop::flood) {
    throw Fault{Rule::answer, exchange, "One board, and then a wait for the next guess.",
                "The server sends in a loop, without waiting to receive."};
  }
  if (exchange.board) {
    evidence.kept.insert(Rule::framing);
  }
}

std::string why_no_first_board(const Exchange& first) {
  if (text::contains(text::lower(first.bytes), "overload")) {
    return "The server is full already. Close its other clients, or restart it.";
  }
  if (text::contains(first.bytes, "_")) {
    return "The board came as a message. Its first three bytes must be 00, the word's length and "
           "the number of misses, in that order.";
  }
  if (first.stop == Stop::closed) {
    return fmt::format("The start was refused, or its length of 0 was taken for a close. {}",
                       see_its_terminal);
  }
  return "The start is the one byte 00, and nothing follows it. The server may be waiting for a "
         "line, for the character '0', or to receive 0 more bytes. Or it has not flushed its "
         "output.";
}

void check_start(const Exchange& first) {
  if (!first.board || (first.stop == Stop::closed && !first.board->solved())) {
    throw Fault{Rule::start, first,
                fmt::format("A board such as {}; then a wait for a guess.", as_packet({"___", ""})),
                first.board ? fmt::format("The server closed after one board. {}", see_its_terminal)
                            : why_no_first_board(first)};
  }
}

void check_hidden(const Exchange& first) {
  const Board& board = *first.board;
  const auto fault = [&](const char* likely) {
    return Fault{Rule::hidden, first,
                 as_packet({std::string(board.pattern.size(), hidden_letter), ""}), likely};
  };
  if (text::contains(first.board_bytes, "_ _")) {
    throw Fault{Rule::hidden, first,
                fmt::format("One byte for each letter, as in {}", as_packet({"___", ""})),
                "The spaces between the letters are for the client to add."};
  }
  if (std::ranges::none_of(board.pattern, text::is_letter) &&
      blanks_in(board) < board.pattern.size()) {
    throw fault("A hidden letter is '_' or a space.");
  }
  if (blanks_in(board) == 0) {
    throw fault("The word itself was sent. Keep a second string, with '_' for each hidden letter.");
  }
  if (blanks_in(board) < board.pattern.size() || !board.misses.empty()) {
    throw fault(
        "Letters are left over from another game. Give each game its own, and start them afresh.");
  }
}

/// One guess and its answer.
struct Turn {
  const Board& before;
  char letter;
  const Exchange& exchange;

  Fault fault(Rule rule, std::string expected, std::string likely) const {
    return {rule, exchange, std::move(expected), std::move(likely)};
  }
  Board after_a_miss() const { return {before.pattern, before.misses + letter}; }
  bool may_be_the_last_miss() const { return before.misses.size() + 1 == losing_misses; }
};

void check_same_word(const Turn& turn, const Board& after) {
  if (after.pattern.size() != turn.before.pattern.size()) {
    throw turn.fault(Rule::answer,
                     fmt::format("A board of {} letters.", turn.before.pattern.size()),
                     "The word changed during the game, or the two counts changed places.");
  }
  if (after == turn.before) {
    throw turn.fault(
        Rule::answer,
        fmt::format("A board with '{}' in the word or among the misses.", turn.letter),
        "The board did not change. It was sent before the guess was applied, or sent twice, or "
        "misses are not recorded. A guess is two bytes, and the letter is the second.");
  }
}

void check_right_guess(const Turn& turn, const Board& after) {
  Board expected = turn.before;
  for (std::size_t place = 0; place < after.pattern.size(); ++place) {
    if (after.pattern[place] == turn.letter && expected.pattern[place] == hidden_letter) {
      expected.pattern[place] = turn.letter;
    }
  }
  if (after.pattern != expected.pattern) {
    throw turn.fault(Rule::right_guess, as_packet(expected),
                     "Other letters changed. Keep those that were found, and show only the one "
                     "that was guessed.");
  }
  if (sorted(after.misses) != sorted(expected.misses)) {
    throw turn.fault(Rule::right_guess, as_packet(expected),
                     "The misses changed. Add a guess to them only if it is nowhere in the word.");
  }
}

void check_wrong_guess(const Turn& turn, const Board& after) {
  const Board expected = turn.after_a_miss();
  const bool reveals_the_word = after.misses.size() == losing_misses && after.solved();
  if (after.pattern != expected.pattern && !reveals_the_word) {
    throw turn.fault(Rule::wrong_guess, as_packet(expected),
                     "The word changed after a miss. Keep the letters that were found.");
  }
  if (sorted(after.misses) != sorted(expected.misses)) {
    throw turn.fault(
        Rule::wrong_guess, as_packet(expected),
        std::ranges::count(after.misses, turn.letter) > 1
            ? "The miss was added more than once, perhaps for each letter of the word."
            : "Send every miss of this game, one byte each, with nothing between them.");
  }
}

Fault early_end(const Turn& turn) {
  switch (result_told(turn.exchange.messages)) {
    case Result::lost:
      return turn.fault(Rule::sixth_miss,
                        "A board, and the game goes on until there are six misses.",
                        "The game was lost too soon. The limit is off by one, or right guesses or "
                        "another game's misses are counted too.");
    case Result::won:
      return turn.fault(Rule::win_told, "A board, and the game goes on until no letter is hidden.",
                        "The game was won with letters still hidden. Test for a '_' in the board, "
                        "and show a letter in all of its places.");
    case Result::unknown:
      break;
  }
  if (turn.exchange.stop == Stop::closed) {
    return turn.fault(Rule::answer, "A board, and then a wait for the next guess; or the result.",
                      fmt::format("The server closed with no result. {}", see_its_terminal));
  }
  return turn.fault(Rule::answer,
                    fmt::format("A board, such as {}", as_packet(turn.after_a_miss())),
                    "A guess is two bytes, 01 and the letter, and no line end follows. The server "
                    "is waiting for more, or has not flushed its output, or sends no board.");
}

/// A game may end with no final board, which leaves the messages and the board before to go by.
Result result_without_a_board(const Turn& turn) {
  const Exchange& exchange = turn.exchange;
  const std::size_t blanks = blanks_in(turn.before);
  const Result told = result_told(exchange.messages);
  const bool may_be_won = blanks <= most_places && told != Result::lost &&
                          (told == Result::won || blanks < turn.before.pattern.size());
  const bool may_be_lost = turn.may_be_the_last_miss() && (!may_be_won || told != Result::won);
  const bool has_ended =
      tells_of_an_end(exchange.messages) ||
      (exchange.stop == Stop::closed && (may_be_lost || !exchange.messages.empty()));
  if (!has_ended || (!may_be_won && !may_be_lost)) {
    throw early_end(turn);
  }
  if (may_be_won == may_be_lost) {
    return Result::unknown;
  }
  return may_be_won ? Result::won : Result::lost;
}

void check_close(const Turn& turn, Result result) {
  if (turn.exchange.stop == Stop::closed) {
    return;
  }
  if (tells_of_an_end(turn.exchange.messages) || might_tell_a_result(turn.exchange.messages)) {
    throw turn.fault(Rule::close, "A close, straight after the last message.",
                     "The server waits for another guess, or for the client to close. Close the "
                     "socket, and after a fork close it in the parent too.");
  }
  if (result == Result::lost) {
    throw turn.fault(Rule::sixth_miss, "\"You Lose :(\" and a close, as this is the sixth miss.",
                     "The server waits for another guess. It allows a seventh miss (> where >= is "
                     "meant), or it tests for the end only when the next guess has come.");
  }
  throw turn.fault(Rule::win_told, "\"You Win!\" and a close, as no letter is hidden.",
                   "The server waits for another guess. Test for a win straight after each guess.");
}

}  // namespace

Game::Game(Wire wire, Exchange first, Evidence& evidence)
    : wire_{std::move(wire)}, evidence_{&evidence} {
  if (!text::contains(text::lower(first.bytes), "overload") || first.board) {
    check_framing(first, evidence);
  }
  check_start(first);
  evidence.kept.insert(Rule::start);
  check_hidden(first);
  evidence.kept.insert(Rule::hidden);
  record_.board = *first.board;
  record_.first = std::move(first);
}

void Game::guess(char letter, const Doubt& doubts) {
  const Board before = record_.board;
  try {
    judge(letter, wire_.exchange(encode_message({&letter, 1}), limit::patience, doubts));
  } catch (Fault& fault) {
    fault.before = before;
    throw;
  }
}

void Game::guess_in_two_pieces(char letter, const std::function<void()>& pause) {
  wire_.send("\x01");
  pause();
  judge(letter, wire_.exchange({&letter, 1}));
}

void Game::judge(char letter, Exchange exchange) {
  const Board before = record_.board;
  const Turn turn{before, letter, exchange};
  check_framing(exchange, *evidence_);
  if (exchange.board) {
    const Board& after = *exchange.board;
    check_same_word(turn, after);
    const bool is_right = has(after.pattern, letter);
    (is_right ? check_right_guess : check_wrong_guess)(turn, after);
    evidence_->kept.insert({Rule::answer, is_right ? Rule::right_guess : Rule::wrong_guess});
    record_.board = is_right ? after : turn.after_a_miss();
    if (!ends_a_game(after)) {
      if (exchange.stop == Stop::closed) {
        throw early_end(turn);
      }
      return;
    }
    record_.result = is_right ? Result::won : Result::lost;
    record_.word = !is_right && after.solved() ? after.pattern : "";
  } else {
    record_.result = result_without_a_board(turn);
    if (record_.result == Result::won) {
      std::ranges::replace(record_.board.pattern, hidden_letter, letter);
    } else if (record_.result == Result::lost) {
      record_.board = turn.after_a_miss();
    }
  }
  check_close(turn, record_.result);
  evidence_->kept.insert(Rule::close);
  if (record_.result == Result::lost) {
    evidence_->kept.insert(Rule::sixth_miss);
    if (record_.word.empty()) {
      record_.word = word_told(exchange.messages, before.pattern.size());
    }
  }
  record_.last = std::move(exchange);
  is_over_ = true;
}

}  // namespace hangman::verify
