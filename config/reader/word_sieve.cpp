#include "config/reader/word_sieve.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/reader/error.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

constexpr std::size_t examples_per_cause = 3;

}  // namespace

void WordSieve::add(std::string_view entry, std::size_t number) {
  if (!std::all_of(entry.begin(), entry.end(), text::is_lower)) {
    skip(not_letters, number);
  } else if (entry.size() < lengths_.min) {
    skip(too_short, number);
  } else if (entry.size() > lengths_.max) {
    skip(too_long, number);
  } else if (seen_.emplace(entry).second) {
    playable_.push_back({std::string{entry}});
  }
}

void WordSieve::skip(Cause cause, std::size_t number) {
  Skipped& skipped = skipped_.at(cause);
  if (++skipped.count <= examples_per_cause) {
    skipped.first_numbers.push_back(std::to_string(number));
  }
}

std::string WordSieve::account() const {
  const std::array<std::string, cause_count> causes{
      "with something other than the letters a to z", "with several cells in one row",
      fmt::format("shorter than hangman.min_word_length = {}", lengths_.min),
      fmt::format("longer than hangman.max_word_length = {}", lengths_.max)};
  std::vector<std::string> parts;
  for (std::size_t cause = 0; cause < cause_count; ++cause) {
    const Skipped& skipped = skipped_.at(cause);
    if (skipped.count > 0) {
      parts.push_back(fmt::format("{} {} ({} {}{})", skipped.count, causes.at(cause), place_,
                                  fmt::join(skipped.first_numbers, ", "),
                                  skipped.count > examples_per_cause ? ", ..." : ""));
    }
  }
  return fmt::to_string(fmt::join(parts, "; "));
}

Words WordSieve::finish(std::string_view source) {
  const std::string skipped = account();
  if (playable_.empty()) {
    throw Error{fmt::format("{}: no playable word: {}", source,
                            skipped.empty() ? "the list is empty" : "skipped " + skipped)};
  }
  return {std::move(playable_),
          skipped.empty() ? "" : fmt::format("{}: skipped {}", source, skipped)};
}

}  // namespace config
