#include "lobby/numlock/high_scores.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  const auto parsed = numlock::parse_score_file(input);
  if (const auto* scores = std::get_if<numlock::HighScores>(&parsed)) {
    const auto again = numlock::parse_score_file(numlock::format_score_file(*scores));
    require(std::get<numlock::HighScores>(again) == *scores);
  }
}
