#include "client/prompting.hpp"

#include <stdexcept>

#include "lobby/text.hpp"

namespace client {

void wait_at_prompt(Link& link, Console& console) {
  // A refusal that is already on its way explains more than the end of the input does.
  constexpr std::chrono::milliseconds last_words{200};
  if (!console.exhausted()) {
    link.wait(console);
  } else if (!link.wait(console, last_words)) {
    throw std::runtime_error{"the input ended before the game did"};
  }
}

std::optional<bool> parse_yes_no(std::string_view answer) {
  const std::string word = text::lower(text::trim(answer));
  if (word == "y" || word == "yes") {
    return true;
  }
  if (word == "n" || word == "no") {
    return false;
  }
  return std::nullopt;
}

}  // namespace client
