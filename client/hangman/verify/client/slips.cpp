#include "client/hangman/verify/client/slips.hpp"

#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view digit_for_a_length =
    "The length was sent as a digit. Send 1 as the byte 01, and not as the character '1', which is "
    "31: bytes([1]) in Python, (char)1 in C, writeByte(1) in Java. Likewise for 0.";
constexpr std::string_view line_end_sent =
    "A line end was sent. Strip it from what was typed, and send with no println.";

}  // namespace

std::string_view slip_in_start(std::string_view bytes) {
  if (bytes.empty()) {
    return "Sending an empty string sends nothing. Send the one byte 00, and flush it.";
  }
  if (text::is_digit(bytes.front())) {
    return digit_for_a_length;
  }
  if (text::contains(bytes, "y")) {
    return "The player's answer was sent. The server needs only the byte 00.";
  }
  if (bytes.ends_with('\n')) {
    return line_end_sent;
  }
  return bytes.starts_with("\0\0"sv) ? "The length is one byte, not an int or a whole buffer." : "";
}

std::string_view slip_in_guess(std::string_view bytes) {
  if (bytes.empty()) {
    return "The guess was not sent, or not flushed.";
  }
  if (text::is_digit(bytes.front())) {
    return digit_for_a_length;
  }
  if (text::is_letter(bytes.front())) {
    return "The letter has no length before it. Send the byte 01 first.";
  }
  if (bytes.starts_with("\1\n")) {
    return R"(The line end of the last answer was read as a guess. In C, use fgets or scanf(" %c").)";
  }
  if (text::contains(bytes, "\n")) {
    return line_end_sent;
  }
  if (bytes.starts_with("\0\1"sv) || bytes.starts_with("\0\0\0\1"sv) ||
      bytes.starts_with("\1\0"sv)) {
    return "The length is one byte, so an int, writeInt and writeUTF will not do.";
  }
  return bytes.ends_with('\0') ? "Send just the two bytes, with no terminator or unused buffer."
                               : "";
}

}  // namespace hangman::verify
