#include "lobby/hangman/host/slips.hpp"

#include <array>
#include <cstddef>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

}  // namespace

// Zeros between messages are harmless padding, so a four-byte length shows only in how it arrives.
void Slips::see_read(std::string_view bytes, bool has_started) {
  using namespace std::string_view_literals;
  const bool has_a_long_one = bytes.starts_with("\0\0\0\1"sv) || bytes.starts_with("\1\0\0\0"sv);
  if (has_a_long_one &&
      (bytes.size() == 4 ? has_started : text::is_letter(bytes[4]) || bytes[4] == '2')) {
    note(Kind::long_length);
  }
}

void Slips::see_length(char length, bool has_started) {
  if (has_started ? text::is_digit(length) : length == '1') {
    note(Kind::digit_length);
  } else if (has_started && text::is_letter(length)) {
    note(Kind::no_length);
  } else if (has_started && is_line_end(length)) {
    note(Kind::newline);
  }
}

void Slips::see_message(std::string_view message) {
  if (message.size() == 1 && text::is_upper(message.front())) {
    note(Kind::upper_case);
  } else if (message.size() > 1 && text::is_letter(message.front()) && is_line_end(message[1])) {
    note(Kind::newline);
  }
}

std::string_view Slips::advice() const {
  // In the order of Kind.
  constexpr auto sentences = std::to_array<std::string_view>(
      {"",
       "sent a guess in upper case; this server takes it, but the specification has the client "
       "send lower case, as in 01 65 for e",
       "probably sent a guess with no length byte; send the byte 01 first, as in 01 65 for e",
       "probably sent a length as a digit, such as '1' (31); send the byte 01, as in 01 65 for e",
       "probably sent a newline after its guess; send only the length and the letter, as in 01 65 "
       "for e",
       "probably sent a length in four bytes; send it in one, as in 01 65 for e"});
  return sentences.at(static_cast<std::size_t>(kind_));
}

}  // namespace hangman
