#include "lobby/numlock/messages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lobby/text/text.hpp"

namespace numlock {
namespace {

std::optional<int> parse_coordinate(std::string_view digits) {
  const auto number = text::to_number<int>(digits);
  return number && digits.size() <= 2 && std::to_string(*number) == digits ? number : std::nullopt;
}

}  // namespace

std::string format_table(const HighScores& scores, Dialect dialect) {
  const bool java = dialect == Dialect::java;
  std::string lines = fmt::format("{}\n", phrase::table_begins);
  for (const Level level : levels) {
    lines += fmt::format("\n{}\n", name_of(level));
    for (const HighScore& row : java ? scores.padded(level) : scores.at(level)) {
      lines += fmt::format("{}{}{}\n", row.score, java ? "\t\t" : "\t", row.name);
    }
  }
  return lines + fmt::format("\n{}\n", phrase::table_ends);
}

std::string format_grid(const Position& position) {
  std::string lines = fmt::format("{}\n", phrase::grid_begins);
  for (int y = 0; y < grid_size; ++y) {
    for (int x = 0; x < grid_size; ++x) {
      lines += {' ', static_cast<char>('0' + position.at({x, y}))};
    }
    lines += '\n';
  }
  return lines;
}

std::string format_scores(Scores scores) {
  return fmt::format("Scores: Player {}, CPU {}\n", scores.player, scores.opponent);
}

std::string format_move(std::string_view prefix, Cell cell) {
  return fmt::format("{}{},{}\n", prefix, cell.x, cell.y);
}

std::string format_ending(Ending ending, Dialect dialect) {
  if (ending == Ending::high_score) {
    return dialect == Dialect::java ? "Endgame - Highscore\n" : "Endgame - HighScore\n";
  }
  return ending == Ending::forfeit ? "Endgame - Forfeit\n" : "Endgame\n";
}

std::optional<Scores> parse_scores(std::string_view line) {
  if (!text::consume(line, "Scores: Player ")) {
    return std::nullopt;
  }
  const auto player = text::to_number<std::uint16_t>(text::take_until(line, ','));
  const auto opponent =
      text::consume(line, " CPU ") ? text::to_number<std::uint16_t>(line) : std::nullopt;
  return player && opponent ? std::optional{Scores{*player, *opponent}} : std::nullopt;
}

std::optional<Cell> parse_move(std::string_view prefix, std::string_view line) {
  if (!text::consume(line, prefix)) {
    return std::nullopt;
  }
  const auto x = parse_coordinate(text::take_until(line, ','));
  const auto y = parse_coordinate(line);
  return x && y ? std::optional{Cell{*x, *y}} : std::nullopt;
}

std::optional<Ending> parse_ending(std::string_view line) {
  for (const Ending ending : {Ending::plain, Ending::high_score, Ending::forfeit}) {
    if (text::lower(line) + "\n" == text::lower(format_ending(ending, Dialect::report))) {
      return ending;
    }
  }
  return std::nullopt;
}

std::optional<HighScore> parse_table_row(std::string_view line) {
  const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
  const auto score = text::to_number<int>(line.substr(0, gap));
  return score ? std::optional{HighScore{*score, clean_name(line.substr(gap))}} : std::nullopt;
}

std::optional<std::array<std::uint8_t, grid_size>> parse_grid_row(std::string_view line) {
  std::array<std::uint8_t, grid_size> row{};
  for (std::uint8_t& value : row) {
    line = text::trim(line);
    const std::string_view digit = line.substr(0, line.find_first_of(" \t"));
    if (digit.size() != 1 || digit[0] < '1' || digit[0] > '9') {
      return std::nullopt;
    }
    value = static_cast<std::uint8_t>(digit[0] - '0');
    line.remove_prefix(1);
  }
  return text::trim(line).empty() ? std::optional{row} : std::nullopt;
}

}  // namespace numlock
