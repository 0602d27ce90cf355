#include "client/hangman/verify/client/transcript.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>

#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

bool any_line(std::string_view printed, const std::function<bool(std::string)>& condition) {
  while (!printed.empty()) {
    if (condition(squeezed(text::take_until(printed, '\n')))) {
      return true;
    }
  }
  return false;
}

bool shows_any(std::string_view printed, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(
      parts, [printed](std::string_view part) { return shows_text(printed, part); });
}

bool ends_in_mid_line(std::string_view printed) {
  return !squeezed(printed.substr(printed.rfind('\n') + 1)).empty();
}

}  // namespace

std::string without_controls(std::string_view output) {
  std::string plain;
  while (!output.empty()) {
    if (text::consume(output, "\x1b[")) {
      while (!output.empty() && output.front() >= ' ' && output.front() < '@') {
        output.remove_prefix(1);
      }
    } else if (output.front() != '\r') {
      plain += output.front();
    }
    output.remove_prefix(std::min<std::size_t>(output.size(), 1));
  }
  return plain;
}

std::string squeezed(std::string_view words) {
  std::string rest = text::lower(words);
  std::erase_if(rest, [](char c) { return static_cast<unsigned char>(c) <= ' '; });
  return rest;
}

bool shows_text(std::string_view printed, std::string_view words) {
  return text::contains(squeezed(printed), squeezed(words));
}

bool shows_word(std::string_view printed, const Board& board) {
  return any_line(printed, [&board](std::string line) {
    if (!text::contains(line, "_")) {
      std::ranges::replace_if(line, [](char c) { return c == '-' || c == '*'; }, hidden_letter);
    }
    std::erase_if(line, [](char c) { return c != hidden_letter && !text::is_letter(c); });
    return text::contains(line, board.pattern) &&
           (board.solved() || std::ranges::count(line, hidden_letter) ==
                                  std::ranges::count(board.pattern, hidden_letter));
  });
}

// They stand alone on a line, or after a label. A prompt may follow them.
bool shows_misses(std::string_view printed, const Board& board) {
  return any_line(printed, [&board](std::string line) {
    line = line.substr(0, line.rfind("lettertoguess"));
    line.erase(0, line.rfind(':') + 1);
    std::erase_if(line, [](char c) { return !text::is_letter(c); });
    return std::ranges::is_permutation(line, board.misses);
  });
}

std::string last_line_of(std::string_view printed) {
  printed = text::trim(printed);
  return std::string{text::trim(printed.substr(printed.rfind('\n') + 1))};
}

bool may_end_in_a_prompt(std::string_view printed) {
  const std::string line = last_line_of(printed);
  return !shows_any(line, {"error", "incorrect", "wrong", "miss", "guessed", "_"}) &&
         (ends_in_mid_line(printed) || shows_any(line, {"letter", "guess"}));
}

bool may_end_in_a_question(std::string_view printed) {
  return ends_in_mid_line(printed) || shows_any(last_line_of(printed), {"?", "y/n"});
}

bool shows_a_crash(std::string_view printed) {
  return shows_any(printed, {"Traceback (most recent", "Exception in thread"});
}

}  // namespace hangman::verify
