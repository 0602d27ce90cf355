#include "client/hangman/verify/server/wire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>
#include <variant>

#include "client/hangman/verify/limits.hpp"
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

/// The width of each of the three numbers, if the text begins where wider ones would put it.
std::size_t width_of_wide_numbers(std::string_view bytes) {
  for (const std::size_t width : {2U, 4U}) {
    const std::string_view numbers = bytes.substr(0, 3 * width);
    const std::size_t used =
        numbers.size() - static_cast<std::size_t>(std::ranges::count(numbers, '\0'));
    if (bytes.size() > numbers.size() && bytes[numbers.size()] >= ' ' && numbers.back() < ' ' &&
        used >= 1 && used <= 2) {
      return width;
    }
  }
  return 1;
}

}  // namespace

bool ends_a_game(const Board& board) {
  return board.solved() || std::cmp_greater_equal(board.misses.size(), standard_max_misses);
}

bool Exchange::speaks_of_overload() const { return text::contains(text::lower(bytes), "overload"); }

Account account_of(const std::vector<Exchange>& exchanges) {
  constexpr std::size_t most_lines = 8;
  Account account;
  for (const Exchange& exchange : exchanges) {
    account.push_back({"Sent", exchange.sent.empty() ? "nothing yet, on a new connection"
                                                     : trace::packet(exchange.sent)});
    std::vector<std::string> lines = exchange.lines;
    if (lines.size() > most_lines) {
      lines.resize(most_lines);
      lines.emplace_back("and more");
    }
    if (lines.empty() && !exchange.bytes.empty()) {
      lines.push_back(trace::hex(exchange.bytes, 12));
    }
    const std::string_view then = lines.empty() ? "" : "then ";
    if (exchange.stop == Stop::closed) {
      lines.push_back(fmt::format("{}a close", then));
    } else if (exchange.stop == Stop::silence) {
      lines.push_back(fmt::format("{}no packet for {:g} s", then,
                                  std::chrono::duration<double>{exchange.silence}.count()));
    }
    for (std::string& line : lines) {
      account.push_back({"Came", std::move(line)});
    }
  }
  return account;
}

Wire::Wire(Network& network, lobby::TimePoint deadline) : network_{&network}, deadline_{deadline} {
  try {
    socket_ = network.connect(std::min(network.now() + limit::patience, deadline));
  } catch (const Unreachable& error) {
    why_unreachable_ = error.what();
  }
}

Exchange Wire::exchange(std::string_view bytes, const Patience& patience) {
  const auto check_the_time = [this] {
    if (network_->now() >= deadline_) {
      throw Stopped{fmt::format("its {} s ran out", limit::whole_check.count())};
    }
  };
  check_the_time();
  Exchange exchange;
  if (socket_ == nullptr) {
    exchange.stop = why_unreachable_.empty() ? Stop::closed : Stop::unreachable;
    exchange.lines.assign(why_unreachable_.empty() ? 0 : 1, why_unreachable_);
    return exchange;
  }
  exchange.sent = bytes;
  socket_->send(bytes);
  lobby::TimePoint last_packet = network_->now();
  while (exchange.stop == Stop::answered) {
    exchange.silence = patience(exchange);
    if (exchange.silence == lobby::Duration::zero()) {
      break;
    }
    const Arrival arrival = socket_->receive(std::min(last_packet + exchange.silence, deadline_));
    check_the_time();
    if (arrival.bytes.empty()) {
      exchange.stop = arrival.has_ended ? Stop::closed : Stop::silence;
      take_leftovers(exchange);
    } else if (take(arrival.bytes, exchange)) {
      last_packet = network_->now();
    }
  }
  if (exchange.stop == Stop::closed) {
    socket_.reset();
  }
  if (exchange.is_unreadable()) {
    // A result can still be made out, and the next answer may begin with a whole packet.
    exchange.messages = {exchange.bytes};
    exchange.messages_before_board = 0;
  }
  if (exchange.is_unreadable() || exchange.has_text_with_flag_0) {
    reader_ = {};
    unclaimed_ = 0;
  }
  return exchange;
}

bool Wire::take(std::string_view bytes, Exchange& exchange) {
  const std::size_t lines_before = exchange.lines.size();
  exchange.bytes += bytes;
  unclaimed_ += bytes.size();
  reader_.feed(bytes);
  while (exchange.stop == Stop::answered) {
    if (exchange.bytes.size() > limit::bytes || exchange.messages.size() > limit::answer_packets ||
        exchange.lines.size() > 2 * limit::answer_packets) {
      exchange.stop = Stop::flood;
    } else if (const auto packet = exchange.is_unreadable() ? std::nullopt : reader_.next()) {
      take_packet(*packet, exchange);
    } else {
      break;
    }
  }
  exchange.is_mid_packet = reader_.mid_packet();
  return exchange.lines.size() > lines_before;
}

/// What shows in the answer as a whole comes before `mistake`, which may be only its effect.
void Wire::give_up(Exchange& exchange, std::string mistake) const {
  const std::size_t used = exchange.board_bytes.size();
  const std::size_t width = width_of_wide_numbers(exchange.bytes);
  if (std::ranges::any_of(exchange.messages, has_a_line_end_for_a_length)) {
    mistake = stray_line_end;
  } else if (width > 1 && !exchange.board) {
    exchange.lines = {
        fmt::format("{} bytes: {}", exchange.bytes.size(), trace::hex(exchange.bytes, 18))};
    mistake = fmt::format(
        "The flag and the two counts take {} bytes each, as when a C struct is sent whole. Each is "
        "one byte, not an int or a short, and only the letters in use follow them.",
        width);
  } else if (exchange.board && !has_unpadded_board_ &&
             exchange.bytes.starts_with(exchange.board_bytes + '\0')) {
    exchange.lines = {exchange.lines.front(),
                      "then " + trace::hex(exchange.bytes.substr(used), 18)};
    mistake = fmt::format(
        "The board takes {} bytes, but zeros and leftovers follow it, as when a whole buffer is "
        "sent. Send only the bytes in use: 3 + letters + misses for a board, and 1 + length for a "
        "message.",
        used);
  }
  exchange.framing_mistake = std::move(mistake);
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
    exchange.messages_before_board = exchange.messages.size();
  }
  has_had_a_packet_ = true;
  last_was_a_board_ = board != nullptr;
}

void Wire::take_leftovers(Exchange& exchange) {
  if (exchange.is_unreadable()) {
    return;
  }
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
  if (follows_a_zero && rest.size() > 2 && text::is_letter(rest.front())) {
    // The specification's figure gives a message the flag 0, and so no length.
    exchange.has_text_with_flag_0 = true;
    exchange.lines.push_back("00 " + trace::quote(rest));
    while (!rest.empty()) {
      exchange.messages.emplace_back(text::take_until(rest, '\0'));
    }
    if (std::ranges::all_of(exchange.messages, is_text)) {
      return;
    }
    exchange.has_text_with_flag_0 = false;
    rest = reader_.unread();
  }
  exchange.lines.push_back((follows_a_zero ? "00 " : "") + trace::quote(rest));
  exchange.lines.push_back("which is read as " +
                           trace::unfinished(rest, rest.front() == '\0' ? 3 : 1));
  give_up(exchange, mistake_in_leftovers(rest, last_was_a_board_));
}

}  // namespace hangman::verify
