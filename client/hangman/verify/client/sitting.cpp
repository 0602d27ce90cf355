#include "client/hangman/verify/client/sitting.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <utility>

#include "client/hangman/verify/client/rules.hpp"
#include "client/hangman/verify/client/slips.hpp"
#include "client/hangman/verify/client/transcript.hpp"
#include "client/hangman/verify/limits.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

constexpr std::string_view ready_question = "Ready to start game? (y/n):";
constexpr std::string_view two_player_question = "Two Player? (y/n):";
constexpr std::string_view guess_prompt = "Letter to guess:";
constexpr std::string_view misses_label = "Incorrect Guesses:";

constexpr std::string_view not_flushed =
    "It reads the keyboard with nothing on the screen to say so. If the text is printed with no "
    "line end, flush it: fflush(stdout) in C, flush=True in Python.";

constexpr std::string_view hangs =
    "It seems to hang, since it sends nothing when a letter is typed. Look for a loop that never "
    "ends, or a receive of more bytes than the packet has.";

std::string in_quotes(std::string_view words) { return fmt::format("\"{}\"", words); }

}  // namespace

Sitting::Sitting(Candidate& candidate, Findings& findings, Pace pace)
    : candidate_{candidate},
      findings_{findings},
      pace_{pace},
      trial_{candidate.command, candidate.deadline} {}

/// The whole of our patience goes only to a rule that has not failed yet.
lobby::Duration Sitting::patience_for(const Rule& rule) const {
  return findings_.has_failed(rule) ? lobby::Duration{2 * limit::blink} : limit::patience;
}

bool Sitting::await(const Rule& rule, const std::function<bool()>& condition) {
  return trial_.await(condition, patience_for(rule));
}

// Words other than the specification's are believed only once the client has fallen quiet on them.
bool Sitting::is_asking() {
  const std::string printed = trial_.printed();
  const std::string line = last_line_of(printed);
  if (may_end_in_a_question(printed) && trial_.time_since_printing() >= limit::moment &&
      (trial_.is_connected() || shows_text(line, "?"))) {
    candidate_.questions.insert(line);
  }
  return shows_text(line, ready_question) || shows_text(line, two_player_question) ||
         candidate_.questions.contains(line);
}

bool Sitting::is_prompting() {
  const std::string printed = trial_.printed();
  const std::string line = last_line_of(printed);
  if (may_end_in_a_prompt(printed) && trial_.time_since_printing() >= limit::moment) {
    candidate_.prompts.insert(line);
  }
  return squeezed(line).ends_with(squeezed(guess_prompt)) || candidate_.prompts.contains(line);
}

void Sitting::await_first_sign() {
  if (!trial_.await([this] { return trial_.is_connected() || is_asking(); }, limit::start_up)) {
    fail_to_connect();
  }
}

void Sitting::await_connection() {
  if (!trial_.await([this] { return trial_.is_connected(); }, limit::patience)) {
    fail_to_connect();
  }
  findings_.keep(client_rule::connects);
}

void Sitting::fail_to_connect() {
  std::string_view likely;
  if (trial_.status() == 126 || trial_.status() == 127) {
    likely =
        "The shell could not run the command. Give it as you would type it in this "
        "folder, such as ./client or python3 client.py, and build it first.";
  } else if (!trial_.is_over()) {
    likely =
        "It may hang before it connects, or use another host or port, or wait for the answer to "
        "a question that it has not flushed.";
  }
  fail(client_rule::connects, "A connection to the host and port in its last two arguments.",
       likely);
  throw Stopped{"the program did not connect"};
}

/// Asks for a game alone. False if no question came. A client may ask both, in either order.
bool Sitting::answer_questions(std::string_view if_ready) {
  const auto is_due = [this] { return !trial_.received().empty() || is_asking(); };
  bool was_asked = false;
  while (await(was_asked ? client_rule::start : client_rule::question, is_due) &&
         trial_.received().empty()) {
    const std::string line = last_line_of(trial_.printed());
    const bool is_two_player = shows_text(line, "player") && !shows_text(line, "ready");
    if (std::exchange(is_two_player ? has_answered_two_player_ : has_answered_ready_, true)) {
      break;
    }
    check_wording(line, is_two_player ? two_player_question : ready_question);
    trial_.mark();
    trial_.type(is_two_player ? "n" : if_ready);
    was_asked = true;
  }
  return was_asked;
}

void Sitting::start() {
  await_first_sign();
  const bool was_asked = answer_questions("y");
  const bool has_started_unasked = !was_asked && !trial_.received().empty();
  await_connection();
  findings_.keep(client_rule::question);
  candidate_.asks_if_ready = has_answered_ready_;
  if (has_started_unasked) {
    fail(client_rule::question, in_quotes(ready_question) + ", and nothing sent until the answer.");
  } else if (!was_asked) {
    trial_.type("y");
    const bool was_reading =
        trial_.await([this] { return !trial_.received().empty(); }, limit::patience);
    const std::string_view why_deaf =
        trial_.is_over()
            ? ""
            : "It may be waiting for the server, which sends nothing before the start.";
    fail(client_rule::question, in_quotes(ready_question) + " or " + in_quotes(two_player_question),
         was_reading ? not_flushed : why_deaf);
    if (!was_reading) {
      throw Stopped{"no game could be begun"};
    }
  }
  if (has_answered_two_player_ && trial_.received().starts_with('\x01') &&
      trial_.await([this] { return trial_.received() == encode_message("0"); }, limit::moment)) {
    findings_.warn(
        "The start is 01 30, which is one reading of section 2.6.1. A server that follows section "
        "2.2 expects 00.");
    findings_.keep(client_rule::start);
    trial_.take_received();
    return;
  }
  judge_bytes(client_rule::start, encode_message(""));
}

void Sitting::decline() {
  await_first_sign();
  answer_questions("n");
  judge_end(client_rule::decline, "");
}

void Sitting::be_turned_away() {
  await_first_sign();
  const bool has_answered = !trial_.is_connected() && answer_questions("y");
  await_connection();
  send({encode_message(phrase::overloaded)});
  trial_.close();
  if (!has_answered && !answer_questions("y") && trial_.received().empty()) {
    trial_.type("y");
  }
  judge_end(client_rule::overloaded, "");
  trial_.forget_the_mark();  // the message may have been printed before the question was answered
  const std::string printed = trial_.printed();
  if (!shows_text(printed, "overload")) {
    fail(client_rule::overloaded, in_quotes(phrase::overloaded) + ", as the server sent it.",
         "The first packet may be a message, and not a board. Look at its first byte.");
  } else if (!shows_text(printed, phrase::overloaded)) {
    check_wording(last_line_of(printed), phrase::overloaded);
  }
}

void Sitting::send(const std::vector<std::string>& packets) {
  constexpr std::chrono::milliseconds gap_between_bytes{10};
  trial_.send(packets, pace_ == Pace::byte_by_byte ? gap_between_bytes : lobby::Duration{});
}

void Sitting::show(const Board& board) {
  trial_.mark();
  send({encode(board)});
  has_prompted_ = await(client_rule::prompt, [this] { return is_prompting(); });
  judge_late_bytes();
  if (has_prompted_) {
    findings_.keep(client_rule::prompt);
    check_wording(last_line_of(trial_.printed()), guess_prompt);
    judge_board(board);
  } else {
    unjudged_ = board;
  }
}

void Sitting::guess(char letter) {
  const auto has_sent = [this] { return !trial_.received().empty(); };
  trial_.type({&letter, 1});
  const bool is_reading = trial_.await(has_sent, limit::patience);
  if (const auto board = std::exchange(unjudged_, std::nullopt)) {
    const std::string_view why_deaf = is_reading || trial_.is_over() ? "" : hangs;
    judge_board(*board, why_deaf);
    if (is_reading || shows_word(trial_.printed(), *board)) {
      fail(client_rule::prompt, in_quotes(guess_prompt), is_reading ? not_flushed : why_deaf);
    }
    if (!is_reading) {
      throw DeadEnd{};
    }
  }
  const char lower = text::lower(letter);
  const std::string expected = encode_message({&lower, 1});
  if (letter != lower) {
    const auto has_the_letter = [&] { return shows_text(trial_.received(), {&letter, 1}); };
    trial_.await(has_the_letter, is_reading ? limit::patience : limit::blink);
    findings_.keep(client_rule::lower_case);
    if (trial_.received().find(lower) == std::string::npos) {
      fail(client_rule::lower_case, trace::packet(expected),
           is_reading ? "Turn the letter into lower case before sending it."
                      : "A capital is a good guess too. Turn it into lower case, and send that.");
    }
    return;
  }
  judge_bytes(client_rule::guess, expected);
  if (!is_reading) {
    throw DeadEnd{};
  }
}

void Sitting::judge_bytes(const Rule& rule, const std::string& expected) {
  if (expected.starts_with(trial_.received()) && !trial_.received().empty()) {
    await(rule, [&] { return trial_.received().size() >= expected.size(); });
  }
  last_bytes_ = trial_.take_received();
  last_expected_ = expected;
  findings_.keep(rule);
  if (last_bytes_ != expected) {
    const auto slip_in = rule == client_rule::start ? slip_in_start : slip_in_guess;
    fail(rule, trace::packet(expected), trial_.is_over() ? "" : slip_in(last_bytes_));
  }
  if (last_bytes_.empty() && trial_.is_over()) {
    throw DeadEnd{};
  }
}

/// Bytes that come before anything is typed are the tail of the last packet, or a guess unasked.
void Sitting::judge_late_bytes() {
  const std::string late = trial_.take_received();
  if (late.empty()) {
    return;
  }
  if (late.starts_with('\x01')) {
    fail(client_rule::guess, "Nothing, until a letter has been typed.", slip_in_guess(late));
  } else if (last_expected_.size() < 2) {
    fail(client_rule::start, "The one byte 00, and no more.", slip_in_start(last_bytes_ + late));
  } else {
    fail(client_rule::guess, trace::packet(last_expected_) + ", and no more.",
         slip_in_guess(last_bytes_ + late));
  }
}

void Sitting::refuse(const Rule& rule, std::string_view typed, std::string_view error) {
  unjudged_.reset();
  trial_.mark();
  trial_.type(typed);
  const bool goes_on = await(rule, [&] {
    return !trial_.received().empty() ||
           (has_prompted_ ? is_prompting() : text::contains(trial_.printed(), "\n"));
  });
  const std::string printed = trial_.printed();
  if (!has_prompted_ && !goes_on && printed.empty()) {
    findings_.excuse(rule, "it must ask for a guess first");
    throw DeadEnd{};
  }
  std::string_view before_prompt = printed;
  if (has_prompted_ && goes_on) {
    before_prompt = before_prompt.substr(0, printed.rfind(last_line_of(printed)));
  }
  const bool has_an_error = shows_text(printed, error) || !squeezed(before_prompt).empty();
  const std::string expected = in_quotes(error) + ", nothing sent, and the prompt again.";
  findings_.keep(rule);
  if (!trial_.received().empty()) {
    fail(rule, expected,
         text::is_upper(typed.front())
             ? "It was sent. Turn the letter into lower case before looking for a repeat."
             : "It was sent. Check what was typed in a loop, and send only a new letter.");
  } else if (!goes_on) {
    fail(rule, expected,
         has_an_error && !trial_.is_over()
             ? "After the error it may be waiting for the server, which has been sent nothing."
             : "");
  } else if (!has_an_error) {
    fail(rule, expected);
  } else {
    if (!shows_text(printed, error) && !std::exchange(has_misworded_an_error_, true)) {
      check_wording(last_line_of(before_prompt), error);
    }
    return;
  }
  throw DeadEnd{};
}

void Sitting::judge_board(const Board& board, std::string_view likely) {
  const std::string printed = trial_.printed();
  findings_.keep(client_rule::board);
  if (!shows_word(printed, board)) {
    fail(client_rule::board, in_quotes(fmt::format("{}", fmt::join(board.pattern, " "))), likely);
  } else if (!board.misses.empty()) {
    findings_.keep(client_rule::misses);
    if (!shows_misses(printed, board)) {
      fail(client_rule::misses,
           in_quotes(fmt::format("{} {}", misses_label, fmt::join(board.misses, " "))), likely);
    } else if (!shows_text(printed, misses_label)) {
      findings_.warn(fmt::format("The misses are shown without {}", in_quotes(misses_label)));
    }
  }
}

/// A prompt that was never flushed comes out in front of the board, and is not a new one.
bool Sitting::has_asked_again(const Board& last) const {
  const std::string printed = trial_.printed();
  for (std::string_view rest = printed; !rest.empty();) {
    const std::string line{text::trim(text::take_until(rest, '\n'))};
    if (candidate_.prompts.contains(line) ||
        (has_prompted_ && shows_text(line, guess_prompt) && !shows_word(line, last))) {
      return true;
    }
  }
  return false;
}

/// A client that wants another guess is given one, so that the rest of its ending can be seen.
void Sitting::await_ending(const std::function<bool()>& condition, lobby::Duration time,
                           const Board& last) {
  const auto object = [this] {
    fail(
        client_rule::last_board, "The messages, with no prompt before them.",
        "It asks after every board. Do not ask when no letter is hidden, or there are six misses.");
    has_prompted_too_late_ = true;
  };
  trial_.await([&] { return condition() || (!has_prompted_too_late_ && has_asked_again(last)); },
               time);
  if (!has_prompted_too_late_ && has_asked_again(last)) {
    object();
    trial_.type("b");
    trial_.await(condition, time);
  }
  if (!condition() && !trial_.is_over() && (has_prompted_too_late_ || !has_prompted_)) {
    trial_.take_received();
    trial_.type("c");
    if (trial_.await([this] { return !trial_.received().empty(); }, limit::moment)) {
      object();
      trial_.await(condition, time);
    }
  }
}

void Sitting::end(const Rule& rule, const Board& board,
                  const std::vector<std::string_view>& messages) {
  const auto shows_first = [&](std::size_t count) {
    const std::string printed = squeezed(trial_.printed());
    std::size_t at = 0;
    for (std::size_t index = 0; index < count; ++index) {
      at = printed.find(squeezed(messages[index]), at);
    }
    return at != std::string::npos;
  };
  std::vector<std::string> packets{encode(board)};
  for (const std::string_view message : messages) {
    packets.push_back(encode_message(message));
  }
  trial_.mark();
  // One by one, each packet waits until the one before it has been shown.
  send(pace_ == Pace::merged ? packets : std::vector{packets.front()});
  await_ending([&] { return shows_word(trial_.printed(), board); },
               patience_for(client_rule::board), board);
  for (std::size_t count = 1; count <= messages.size(); ++count) {
    if (pace_ != Pace::merged) {
      send({packets[count]});
    }
    if (count < messages.size() && pace_ != Pace::merged) {
      const lobby::Duration most = candidate_.holds_back_messages ? limit::moment : limit::patience;
      await_ending([&] { return shows_first(count); },
                   std::min(most, patience_for(client_rule::messages)), board);
      candidate_.holds_back_messages = !shows_first(count) && !trial_.is_over();
    }
  }
  trial_.close();
  await_ending([this] { return trial_.status().has_value(); }, patience_for(rule), board);

  judge_board(board);
  findings_.keep(client_rule::last_board);
  findings_.keep(client_rule::messages);
  if (!shows_first(messages.size())) {
    fail(client_rule::messages, fmt::format("\"{}\"", fmt::join(messages, "\", then \"")),
         trial_.status() == 0 ? "Print each message as it comes, whatever it says, until \"Game "
                                "Over!\" or the close."
                              : "");
  }
  // A guess that no server reads may well end in a crash.
  if (!has_prompted_too_late_ || trial_.status() == 0) {
    judge_end(rule, "A receive that gives no bytes means that the server has closed. End there.");
  }
}

void Sitting::judge_end(const Rule& rule, std::string_view likely) {
  await(rule, [this] { return trial_.status().has_value(); });
  findings_.keep(rule);
  if (!trial_.status() || trial_.was_killed() || shows_a_crash(trial_.printed())) {
    fail(rule, "The program ends by itself, with no crash.", likely);
  }
}

void Sitting::check_wording(std::string_view printed, std::string_view wanted) {
  if (!shows_text(printed, wanted)) {
    findings_.warn(fmt::format(R"(It prints "{}" where "{}" is specified.)",
                               text::shortened(printed, 80), wanted));
  }
}

void Sitting::fail(const Rule& rule, std::string expected, std::string_view likely) {
  findings_.fail(rule, {trial_.account(), std::move(expected), std::string{likely}});
}

}  // namespace hangman::verify
