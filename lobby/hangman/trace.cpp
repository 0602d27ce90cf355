#include "lobby/hangman/trace.hpp"

#include <fmt/format.h>

#include "lobby/text/text.hpp"

namespace hangman::trace {
namespace {

std::size_t byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

using text::counted;

std::string_view likely_mistake(char length) {
  if (text::is_digit(length)) {
    return " (is the length an ASCII digit?)";
  }
  if (length == '\n' || length == '\r') {
    return " (is that a line end, left over after the last packet?)";
  }
  return text::is_letter(length) ? " (is that text with no length before it?)" : "";
}

}  // namespace

std::string hex(std::string_view bytes, std::size_t shown) {
  std::string digits;
  for (std::size_t index = 0; index < bytes.size() && index < shown; ++index) {
    digits += fmt::format("{}{:02x}", index == 0 ? "" : " ", byte_at(bytes, index));
  }
  return bytes.size() > shown ? digits + " ..." : digits;
}

std::string quote(std::string_view bytes) {
  return fmt::format("{}, or \"{}\"", hex(bytes, 12), text::shortened(bytes, 32));
}

std::string packet(std::string_view bytes, std::size_t shown) {
  const bool is_withheld = bytes.size() > shown;
  if (bytes.size() == 1) {
    return hex(bytes) + ": an empty message";
  }
  if (bytes.front() != '\0') {
    return hex(bytes, shown) +
           (is_withheld ? fmt::format(": message of length {}, text withheld", bytes.size() - 1)
                        : fmt::format(": message \"{}\"", text::make_plain(bytes.substr(1))));
  }
  const std::string_view data = bytes.substr(3);
  return hex(bytes, shown) + (is_withheld
                                  ? ": board, letters withheld"
                                  : fmt::format(R"(: board "{}", misses "{}")",
                                                text::make_plain(data.substr(0, byte_at(bytes, 1))),
                                                text::make_plain(data.substr(byte_at(bytes, 1)))));
}

std::string padding(std::size_t count) {
  return fmt::format("{} zero byte{}: padding, ignored", count, count == 1 ? "" : "s");
}

std::string unfinished(std::string_view bytes, std::size_t shown) {
  if (bytes.front() != '\0') {
    return fmt::format("{}: length {}, waiting for {}{}", hex(bytes, shown), byte_at(bytes, 0),
                       counted(byte_at(bytes, 0) + 1 - bytes.size(), "more byte", "more bytes"),
                       likely_mistake(bytes.front()));
  }
  if (bytes.size() < 3) {
    return hex(bytes, shown) + ": padding, or a board that is waiting for its two counts";
  }
  return fmt::format(
      "{}: board of {} and {}, waiting for {}{}", hex(bytes, shown),
      counted(byte_at(bytes, 1), "letter", "letters"), counted(byte_at(bytes, 2), "miss", "misses"),
      counted(3 + byte_at(bytes, 1) + byte_at(bytes, 2) - bytes.size(), "more byte", "more bytes"),
      text::is_digit(bytes[1]) ? " (are the counts ASCII digits?)" : "");
}

}  // namespace hangman::trace
