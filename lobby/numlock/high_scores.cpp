#include "lobby/numlock/high_scores.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lobby/text/text.hpp"

namespace numlock {

std::string clean_name(std::string_view name) {
  constexpr std::size_t max_characters = 32;
  const std::string plain = text::make_plain(text::trim(name));
  std::string cleaned{text::trim(text::first_characters(plain, max_characters))};
  // The Swing client stops reading the table wherever it finds this.
  constexpr std::string_view end_of_table = "End High Scores.";
  for (auto at = cleaned.find(end_of_table); at != std::string::npos;
       at = cleaned.find(end_of_table)) {
    cleaned[at + end_of_table.size() - 1] = '?';
  }
  return cleaned.empty() ? "Anonymous" : cleaned;
}

std::vector<HighScore> HighScores::padded(Level level) const {
  std::vector<HighScore> rows = at(level);
  rows.resize(scores_per_level, {0, "Nobody"});
  return rows;
}

bool HighScores::enter(Level level, HighScore entry) {
  std::vector<HighScore>& rows = rows_.at(static_cast<std::size_t>(level));
  const auto place = std::find_if(rows.begin(), rows.end(),
                                  [&](const HighScore& row) { return row.score < entry.score; });
  if (entry.score <= 0 || (place == rows.end() && rows.size() == scores_per_level)) {
    return false;
  }
  rows.insert(place, std::move(entry));
  rows.resize(std::min(rows.size(), scores_per_level));
  return true;
}

std::string format_score_file(const HighScores& scores) {
  std::string content;
  for (const Level level : levels) {
    content += fmt::format("{}\n", name_of(level));
    for (const HighScore& row : scores.padded(level)) {
      content += fmt::format("{} {}\n", row.score, row.name);
    }
  }
  return content;
}

std::variant<HighScores, Damage> parse_score_file(std::string_view content) {
  text::consume(content, "\uFEFF");
  std::size_t number = 0;
  const auto next_line = [&] {
    ++number;
    return text::trim(text::take_until(content, '\n'));
  };
  HighScores scores;
  for (const Level level : levels) {
    if (parse_level(next_line()) != level) {
      return Damage{number, fmt::format("expected the heading {}", name_of(level))};
    }
    for (std::size_t row = 0; row < scores_per_level; ++row) {
      std::string_view line = next_line();
      const auto score = text::to_number<int>(text::take_until(line, ' '));
      if (!score) {
        return Damage{number, "expected a score, a space and a name"};
      }
      scores.enter(level, {*score, clean_name(line)});
    }
  }
  while (!content.empty()) {
    if (!next_line().empty()) {
      return Damage{number, "expected the end of the file"};
    }
  }
  return scores;
}

}  // namespace numlock
