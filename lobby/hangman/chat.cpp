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

bool ChatAllowance::spend(lobby::TimePoint now) {
  constexpr std::size_t max_lines = 10;
  constexpr std::chrono::seconds window{10};
  std::erase_if(recent_, [&](lobby::TimePoint sent) { return now - sent >= window; });
  if (recent_.size() >= max_lines) {
    return false;
  }
  recent_.push_back(now);
  return true;
}

}  // namespace hangman
