#include "lobby/hangman/chat.hpp"

#include "lobby/text/text.hpp"

namespace hangman {

std::optional<std::string_view> chat_problem(std::string_view line) {
  if (text::trim(line).empty()) {
    return "the line is empty";
  }
  if (line.size() > max_chat_bytes) {
    return "a line is at most 200 bytes";
  }
  if (!text::is_plain(line)) {
    return "a line is UTF-8 text without control characters";
  }
  return std::nullopt;
}

}  // namespace hangman
