#include "client/hangman/verify/server/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "client/hangman/verify/server/guesses.hpp"
#include "client/hangman/verify/server/rules.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

constexpr lobby::Duration no_wait{};

std::size_t blanks_in(const Board& board) {
  return static_cast<std::size_t>(std::ranges::count(board.pattern, hidden_letter));
}

/// "4 misses and you lose" is the same remark as "5 misses and you lose".
std::string without_numbers(std::string message) {
  std::erase_if(message, text::is_digit);
  return message;
}

bool announces_game_over(const Messages& messages) {
  return std::ranges::any_of(messages, [](const std::string& message) {
    return text::lower(message).starts_with("game over");
  });
}

Result result_on(const Board& last) {
  return last.misses.size() >= standard_max_misses ? Result::lost : Result::won;
}

Rule rule_to_tell(Result result) {
  return result == Result::won ? server_rule::win_told : server_rule::loss_told;
}

std::string packet_to_tell(Result result) {
  return trace::packet(encode_message(result == Result::won ? phrase::you_win : phrase::you_lose));
}

}  // namespace

Game::Game(Wire wire, Findings& findings, Habits& habits)
    : wire_{std::move(wire)}, findings_{&findings}, habits_{&habits} {}

Exchange Game::begin(std::string_view start, lobby::Duration patience) {
  record_.last = opening_ = wire_.exchange(start, [&](const Exchange& seen) -> lobby::Duration {
    if (seen.board) {
      return seen.is_mid_packet || seen.is_unreadable() ? patience_after(seen) : no_wait;
    }
    return seen.speaks_of_overload() ? limit::patience : patience;
  });
  if (!has_begun()) {
    return opening_;
  }
  learn_from(opening_);
  Board& board = record_.board = *opening_.board;
  for (const auto& fault : {fault_in_bytes(opening_), fault_in_first_board(opening_)}) {
    if (fault) {
      fail(*fault);
    }
  }
  findings_->keep(server_rule::framing);
  findings_->keep(server_rule::hidden);
  mask_ = std::ranges::none_of(board.pattern, text::is_letter) ? board.pattern.front() : mask_;
  std::ranges::replace(board.pattern, mask_, hidden_letter);
  is_sound_ = !ends_a_game(board) && !text::contains(opening_.board_bytes, "_ _");
  if (constexpr WordLengths allowed; is_sound_) {
    findings_->keep(server_rule::word_size);
    if (board.pattern.size() < allowed.min || board.pattern.size() > allowed.max) {
      fail({server_rule::word_size,
            fmt::format("A word of 3 to 8 letters, and not {}.", board.pattern.size()),
            "The list has a word of the wrong size, or a line end is counted as a letter."});
    }
  }
  return opening_;
}

Exchange Game::interject(std::string_view bytes, lobby::Duration time) {
  Exchange answer = wire_.exchange(bytes, [time](const Exchange&) { return time; });
  is_sound_ = is_sound_ && (is_over_ || (answer.bytes.empty() && is_open()));
  return answer;
}

void Game::guess(char letter) { send_guess(letter, encode_message({&letter, 1})); }

void Game::guess_in_two_pieces(char letter) {
  interject("\x01", 2 * limit::blink);
  send_guess(letter, {&letter, 1});
}

Board Game::known() const {
  Board board = record_.board;
  std::ranges::copy_if(tried_, std::back_inserter(board.misses),
                       [this](char letter) { return !record_.board.shows(letter); });
  return board;
}

void Game::send_guess(char letter, std::string_view bytes) {
  before_ = record_.board;
  tried_ += letter;
  Exchange& answer = record_.last;
  const auto unmasked = [this](Exchange seen) {
    if (seen.board) {
      std::ranges::replace(seen.board->pattern, mask_, hidden_letter);
    }
    return seen;
  };
  answer = unmasked(
      wire_.exchange(bytes, [&](const Exchange& seen) { return patience_after(unmasked(seen)); }));
  answer.sent = encode_message({&letter, 1});
  if (const auto fault = fault_in_bytes(answer); fault && is_sound_) {
    fail(*fault);
    is_sound_ = answer.stop != Stop::flood && (answer.board || tells_of_an_end(answer.messages));
  }
  if (is_sound_) {
    answer.board ? judge_board(letter) : judge_no_board(letter);
  }
  is_over_ = is_over_ || !answer.board || !is_open() || answer.stop == Stop::flood ||
             announces_game_over(news_in(answer)) || tried_.size() == alphabet_size;
  if (is_over_) {
    judge_close();
    if (record_.word.empty()) {
      record_.word = word_told(answer.messages, record_.board.pattern.size());
    }
  } else if (is_sound_) {
    learn_from(answer);
    if (answer.stop == Stop::silence) {
      habits_->waits_for.insert(one_step_from(record_.board));
    }
  }
}

/// The whole of our patience goes only to what has not failed yet.
lobby::Duration Game::patience_after(const Exchange& seen) const {
  const Messages news = news_in(seen);
  const bool is_last = is_sound_ && before_ && seen.board && ends_a_game(*seen.board);
  if (announces_game_over(news) || ((is_last || !seen.board) && tells_of_an_end(news))) {
    const bool is_all_said = says_game_over(news) && (seen.board || habits_->omits_last_board);
    const lobby::Duration for_the_rest = is_all_said ? no_wait : limit::moment;
    return findings_->has_failed(server_rule::close) ? for_the_rest : limit::patience;
  }
  if (!seen.board) {
    return limit::patience;
  }
  if (is_last) {
    return habits_->stalls_at.contains(result_on(*seen.board)) ? limit::moment : limit::patience;
  }
  if (seen.is_mid_packet || seen.is_unreadable()) {
    return findings_->has_failed(server_rule::framing) ? limit::blink : limit::patience;
  }
  // An ending that came unasked would otherwise pass for the answer to the next guess.
  const Result near = one_step_from(*seen.board);
  const bool is_in_doubt = near != Result::unknown && !habits_->waits_for.contains(near);
  return (is_sound_ && is_in_doubt) || tells_of_an_end(news) ? limit::moment : no_wait;
}

/// The result that the last guess has brought within one more.
Result Game::one_step_from(const Board& board) const {
  if (board.pattern != before_->pattern) {
    return blanks_in(board) == 1 ? Result::won : Result::unknown;
  }
  return board.misses.size() + 1 == standard_max_misses ? Result::lost : Result::unknown;
}

/// The messages that may be a result. Those that follow the board are likelier than any before it.
Messages Game::news_in(const Exchange& exchange) const {
  Messages news;
  for (std::size_t index = exchange.messages.size(); index-- > 0;) {
    if (index + 1 == exchange.messages_before_board && result_told(news) != Result::unknown) {
      break;
    }
    if (!habits_->chatter.contains(without_numbers(exchange.messages[index]))) {
      news.insert(news.begin(), exchange.messages[index]);
    }
  }
  return news;
}

void Game::learn_from(const Exchange& exchange) {
  for (const std::string& message : exchange.messages) {
    habits_->chatter.insert(without_numbers(message));
  }
  if (exchange.is_padded && !exchange.is_unreadable()) {
    findings_->note(
        "Zero bytes come between packets, and some clients will take them for a board. It is safer "
        "to send only the bytes that are in use, and not the whole buffer.");
  }
  if (text::contains(exchange.board_bytes, "--")) {
    findings_->note("A hidden letter is '-'. The specification shows only '_' and a space.");
  }
}

void Game::judge_board(char letter) {
  const Board& after = *record_.last.board;
  if (const auto fault = fault_in_next_board(*before_, letter, after)) {
    if (!record_.last.is_unreadable()) {  // which would be the cause
      fail(*fault);
    }
    is_sound_ = false;
    return;
  }
  const bool is_right = after.pattern.find(letter) != std::string::npos;
  findings_->keep(server_rule::answer);
  findings_->keep(is_right ? server_rule::right_guess : server_rule::wrong_guess);
  record_.board = is_right ? after : Board{before_->pattern, before_->misses + letter};
  if (ends_a_game(after)) {
    record_.result = is_right ? Result::won : Result::lost;
    record_.word = !is_right && after.solved() ? after.pattern : "";
    judge_ending();
  } else if (!is_open() || announces_game_over(news_in(record_.last))) {
    judge_early_end();
  }
}

/// A game may end with no last board, which leaves the messages and the board before to go by.
void Game::judge_no_board(char letter) {
  constexpr std::size_t most_places = 4;  // of one letter in eight or fewer, as in "assess"
  const Messages news = news_in(record_.last);
  const Result told = result_told(news);
  const std::size_t blanks = blanks_in(*before_);
  const bool may_be_won = blanks <= most_places && told != Result::lost &&
                          (told == Result::won || blanks < before_->pattern.size());
  const bool may_be_lost =
      before_->misses.size() + 1 == standard_max_misses && (!may_be_won || told != Result::won);
  const bool has_ended = tells_of_an_end(news) || (!is_open() && (may_be_lost || !news.empty()));
  if (!has_ended || (!may_be_won && !may_be_lost)) {
    judge_early_end();
    return;
  }
  habits_->omits_last_board = true;
  if (may_be_won && may_be_lost) {
    return;
  }
  record_.result = may_be_won ? Result::won : Result::lost;
  if (may_be_won) {
    std::ranges::replace(record_.board.pattern, hidden_letter, letter);
  } else {
    record_.board.misses += letter;
  }
  judge_ending();
}

void Game::judge_early_end() {
  const Result told = result_told(news_in(record_.last));
  if (told == Result::lost) {
    fail({server_rule::sixth_miss, "A board, and the game goes on until there are six misses.",
          "The game was lost too soon. The limit is off by one, or right guesses or another game's "
          "misses are counted too."});
  } else if (told == Result::won) {
    fail({server_rule::win_told, "A board, and the game goes on until no letter is hidden.",
          "The game was won with letters still hidden. Test for a '_' in the board, and show a "
          "letter in all of its places."});
  } else if (was_ended()) {
    fail({server_rule::answer, "A board, and then a wait for the next guess; or the result.",
          "The game ended with no result. If the server crashed, its terminal will say why."});
  } else {
    fail({server_rule::answer,
          "A board, such as " + as_packet({before_->pattern, before_->misses + tried_.back()}),
          "A guess is two bytes, 01 and the letter, and no line end follows. The server is waiting "
          "for more, or has not flushed its output, or sends no board."});
  }
}

void Game::judge_ending() {
  is_over_ = true;
  if (!was_ended()) {
    judge_stall();
    return;
  }
  const Exchange& last = record_.last;
  const Messages news = news_in(last);
  const Result told = result_told(news);
  if (record_.result == Result::lost) {
    findings_->keep(server_rule::sixth_miss);
  }
  if (told == record_.result) {
    findings_->keep(rule_to_tell(told));
  } else if (last.is_unreadable()) {
    return;
  } else if (told == Result::unknown && might_tell_a_result(news)) {
    findings_->keep(rule_to_tell(record_.result));
    findings_->note(
        R"(A game ended in words other than "You Win!" or "You Lose :(". They were taken on trust.)");
  } else {
    fail({rule_to_tell(record_.result), packet_to_tell(record_.result),
          told != Result::unknown ? "The other result was sent."
                                  : "The game ends without saying who won. Send the result, and "
                                    "flush it, before \"Game Over!\" and the close."});
  }
  const bool was_cut_short = last.stop == Stop::silence && last.silence < limit::patience;
  if (!says_game_over(last.messages) && !last.is_unreadable() && !was_cut_short) {
    findings_->warn(
        "A game ended with no \"Game Over!\". A client that waits for it, as section 2.5 suggests, "
        "will hang or crash.");
  }
  if (last.has_text_with_flag_0) {
    findings_->note(
        "Messages have the flag 0, as in the figure in section 2.3. Its text makes the flag the "
        "message's length, and most clients can read only that.");
  }
}

/// The last board came, and then no ending. What the server does with more tells why.
void Game::judge_stall() {
  const Result result = record_.result;
  habits_->stalls_at.insert(result);
  const auto nudge = [this](std::string_view bytes) {
    return nudges_.emplace_back(interject(bytes, limit::moment));
  };
  Exchange answer = nudge(empty_message);
  while (is_open() && !answer.board && !answer.messages.empty() && nudges_.size() < 4) {
    answer = nudge(empty_message);
  }
  const bool wants_receipts = nudges_.size() > 1 && !answer.is_unreadable();
  if (is_open() && nudges_.size() == 1 && answer.bytes.empty()) {
    const char letter = guess_to_lose(known(), {});
    answer = nudge(encode_message({&letter, 1}));
  }

  const std::string expected = packet_to_tell(result) + ", with nothing more sent by the client.";
  if (wants_receipts) {
    fail({rule_to_tell(result), expected,
          "The server waits to receive before each closing message. A client sends nothing after "
          "its last guess, so send them all at once."});
    judge_close_after_receipts();
  } else if (result == Result::lost && answer.board) {
    fail({server_rule::sixth_miss, expected,
          "The game went on, so the server allows a seventh miss: > where >= is meant, or the "
          "limit is too high."});
  } else if (!answer.board && answer.messages.empty() &&
             might_tell_a_result(news_in(record_.last))) {
    fail({server_rule::close, "A close, straight after the last message.", ""});
  } else if (result_told(news_in(answer)) == result) {
    fail({rule_to_tell(result), expected,
          "The game ended only when more was sent. Test for the end straight after each guess."});
  } else if (result == Result::won && repeats_a_letter(record_.board.pattern)) {
    fail({server_rule::win_told, expected,
          "This word has a letter twice. A count of right guesses then never reaches the word's "
          "length, so test for a '_' in the board instead."});
  } else {
    fail({rule_to_tell(result), expected, ""}, true);
  }
}

/// Once is enough, since such a server is slow to check.
void Game::judge_close_after_receipts() {
  if (!tells_of_an_end(nudges_[nudges_.size() - 2].messages) ||
      std::exchange(habits_->had_receipts, true)) {
    return;
  }
  if (is_open()) {
    nudges_.push_back(interject(empty_message, limit::patience));
  }
  if (!is_open()) {
    findings_->keep(server_rule::close);
  } else if (nudges_.back().bytes.empty()) {
    fail_to_close();
  }
}

void Game::judge_close() {
  const bool is_told = tells_of_an_end(news_in(record_.last));
  if (record_.last.stop == Stop::closed && (is_told || record_.result != Result::unknown)) {
    findings_->keep(server_rule::close);
  } else if (record_.last.stop == Stop::silence && is_told) {
    fail_to_close();
  }
}

void Game::fail_to_close() {
  fail({server_rule::close, "A close, straight after the last message.",
        "The server waits for another guess, or for the client to close. Close the socket, and "
        "after a fork close it in the parent too."});
}

void Game::fail(const Fault& fault, bool is_clearer) {
  std::vector<Exchange> exchanges = nudges_;
  exchanges.insert(exchanges.begin(), record_.last);
  Account account = account_of(exchanges);
  if (before_) {
    account.insert(account.begin(), {"Before", fmt::format(R"(board "{}", misses "{}")",
                                                           before_->pattern, before_->misses)});
  }
  findings_->fail(fault.rule, {std::move(account), fault.expected, fault.likely}, is_clearer);
}

}  // namespace hangman::verify
