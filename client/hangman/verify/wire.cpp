#include "client/hangman/verify/wire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "lobby/hangman/trace.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

/// A C string's terminator may be counted as part of a message.
std::string_view without_terminator(std::string_view message) {
  return message.substr(0, message.find_last_not_of('\0') + 1);
}

bool is_text(std::string_view message) {
  return std::ranges::all_of(message, [](char c) {
    return static_cast<unsigned char>(c) >= ' ' || c == '\n' || c == '\r' || c == '\t' ||
           c == '\x1b';
  });
}

constexpr const char* mistake_in_board =
    "The board holds bytes that are not letters. The flag and the two counts are one byte each, "
    "not an int, and so is each letter. A hidden letter is '_'. Do not count a string's "
    "terminator, or the unused part of an array.";

constexpr const char* stray_line_end =
    "A line end follows the packet. Send the bytes alone, with no println and no newline.";

/// Whether a line end was read as this message's length, so that the true length begins its text.
bool has_a_line_end_for_a_length(std::string_view message) {
  return (message.size() == std::size_t{'\n'} && message.front() > '\0' && message.front() < ' ') ||
         (message.size() == std::size_t{'\r'} && message.front() == '\n');
}

std::string mistake_in_message(std::string_view message) {
  if (text::contains(message, "__")) {
    return "This looks like a board, but a board's first byte, the flag, must be 00.";
  }
  return "This message holds bytes that are not text. Its length is too large and takes in the "
         "next packet, or is wider than one byte, or the packet before it was longer than it said.";
}

std::string mistake_in_leftovers(std::string_view rest, bool follows_a_board) {
  if (rest.front() == '\0') {
    return "The board is shorter than its counts say. After the word come the missed letters, one "
           "byte for each miss that the third byte counts.";
  }
  if (text::is_digit(rest.front())) {
    return "A number was sent as a digit. Send 5 as the byte 05, and not as the character '5', "
           "which is 35: bytes([5]) in Python, (char)5 in C, writeByte(5) in Java.";
  }
  if (rest == "\n" || rest == "\r\n") {
    return stray_line_end;
  }
  if (follows_a_board && rest.front() >= ' ' && !text::is_upper(rest.front())) {
    return "The board is longer than its counts say. Send one byte for each letter of the word and "
           "one for each miss, with no spaces or commas, and count them in the second and third "
           "bytes.";
  }
  if (rest.front() >= ' ') {
    return "Text came where a length should be. Either a message has no length byte before it, or "
           "the length of the message before it is wrong.";
  }
  return "The length is larger than the text. Count the text alone, without the length byte itself "
         "or a terminator that is not sent.";
}

void give_up(Exchange& exchange, std::string mistake) {
  exchange.stop = Stop::unreadable;
  // After a stray line end, whatever else looks wrong is only its effect.
  exchange.framing_mistake = std::ranges::any_of(exchange.messages, has_a_line_end_for_a_length)
                                 ? std::string{stray_line_end}
                                 : std::move(mistake);
}

}  // namespace

bool ends_a_game(const Board& board) {
  return board.solved() || std::cmp_greater_equal(board.misses.size(), standard_max_misses);
}

Wire::Wire(Network& network, lobby::TimePoint deadline) : network_{&network}, deadline_{deadline} {
  try {
    link_ = network.connect(std::min(network.now() + limit::patience, deadline));
  } catch (const Unreachable& error) {
    why_unreachable_ = error.what();
  }
}

Exchange Wire::exchange(std::string_view bytes, lobby::Duration patience, const Doubt& doubts) {
  const auto check_the_time = [this] {
    if (network_->now() >= deadline_) {
      throw LimitReached{fmt::format("the check's {} s ran out", limit::whole_check.count())};
    }
  };
  check_the_time();
  Exchange exchange;
  if (link_ == nullptr) {
    exchange.lines = {why_unreachable_};
    exchange.stop = Stop::unreachable;
    return exchange;
  }
  exchange.sent = bytes;
  link_->send(bytes);
  while (exchange.stop == Stop::answered) {
    const bool may_guess = exchange.board && !ends_a_game(*exchange.board) && !reader_.mid_packet();
    // A message may speak of losing, but only a close shows that the server means it.
    const bool sounds_final = !last_was_a_board_ && tells_of_an_end(exchange.messages);
    if (may_guess && !sounds_final && !(doubts && doubts(*exchange.board))) {
      break;
    }
    const Arrival arrival = link_->receive(
        std::min(network_->now() + (may_guess ? limit::moment : patience), deadline_));
    check_the_time();
    if (!arrival.bytes.empty()) {
      take(arrival.bytes, exchange);
    } else if (may_guess && !arrival.has_ended) {
      break;
    } else {
      exchange.stop = arrival.has_ended ? Stop::closed : Stop::silence;
      take_leftovers(exchange);
    }
  }
  return exchange;
}

void Wire::take(std::string_view bytes, Exchange& exchange) {
  exchange.bytes += bytes;
  unclaimed_ += bytes.size();
  reader_.feed(bytes);
  while (exchange.stop == Stop::answered) {
    if (exchange.bytes.size() > limit::answer_bytes ||
        exchange.messages.size() > limit::answer_packets ||
        exchange.lines.size() > 2 * limit::answer_packets) {
      exchange.stop = Stop::flood;
    } else if (const auto packet = reader_.next()) {
      take_packet(*packet, exchange);
    } else {
      break;
    }
  }
}

void Wire::take_packet(const ServerPacket& packet, Exchange& exchange) {
  const std::string_view bytes = reader_.last_packet();
  const std::size_t zeros = unclaimed_ - reader_.unread().size() - bytes.size();
  unclaimed_ = reader_.unread().size();
  if (zeros > 0) {
    exchange.is_padded = true;
    exchange.lines.push_back(trace::hex(std::string(zeros, '\0'), 12));
  }
  exchange.lines.push_back(trace::packet(bytes));

  const auto* board = std::get_if<Board>(&packet);
  if (const auto* message = std::get_if<std::string>(&packet)) {
    has_bare_message_ = has_bare_message_ || zeros == 0;
    if (!is_text(exchange.messages.emplace_back(without_terminator(*message)))) {
      give_up(exchange, mistake_in_message(*message));
    }
  } else if (board == nullptr) {
    exchange.shows_the_guess_length = exchange.sent.starts_with('\x01') && bytes.back() == '\x01';
    give_up(exchange, mistake_in_board);
  } else if (!exchange.board) {
    has_unpadded_board_ = has_unpadded_board_ || (last_was_a_board_ && zeros == 0);
    exchange.board = *board;
    exchange.board_bytes = bytes;
  }
  has_had_a_packet_ = true;
  last_was_a_board_ = board != nullptr;
}

void Wire::take_leftovers(Exchange& exchange) {
  std::string_view rest = reader_.unread();
  if (!reader_.mid_packet()) {
    if (unclaimed_ == 0 && !exchange.messages.empty() && !has_bare_message_ &&
        has_unpadded_board_) {
      give_up(exchange,
              "Each message has zeros before its length, which a client takes for a board's flag. "
              "The length is one byte, so writeUTF and writeInt will not do.");
    }
    return;
  }
  const std::size_t zeros = unclaimed_ - rest.size();
  const bool may_be_padding = has_had_a_packet_ && !has_unpadded_board_;
  if (zeros > 1 && !may_be_padding) {
    exchange.lines.push_back(fmt::format("a run of {} zeros", zeros));
    exchange.lines.push_back(trace::quote(rest));
    give_up(exchange,
            "Several zeros came where one byte should give a length. In Python, bytes(8) is eight "
            "zeros, and bytes([8]) is the byte 08. A flag or a length is one byte, not an int.");
    return;
  }
  const bool follows_a_zero = zeros > 0;
  if (follows_a_zero && text::is_letter(rest.front())) {
    // The specification's figure gives a message the flag 0, and so no length.
    exchange.has_text_with_flag_0 = true;
    exchange.lines.push_back("00 " + trace::quote(rest));
    while (!rest.empty()) {
      exchange.messages.emplace_back(text::take_until(rest, '\0'));
    }
    if (std::ranges::all_of(exchange.messages, is_text)) {
      return;
    }
    rest = reader_.unread();
  }
  exchange.lines.push_back((follows_a_zero ? "00 " : "") + trace::quote(rest));
  exchange.lines.push_back("which is read as " +
                           trace::unfinished(rest, rest.front() == '\0' ? 3 : 1));
  give_up(exchange, mistake_in_leftovers(rest, last_was_a_board_));
}

}  // namespace hangman::verify
