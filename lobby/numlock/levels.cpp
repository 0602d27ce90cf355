#include "lobby/numlock/levels.hpp"

#include "lobby/text/text.hpp"

namespace numlock {

std::string_view name_of(Level level) {
  constexpr std::array<std::string_view, levels.size()> names{"Easy", "Normal", "Hard"};
  return names.at(static_cast<std::size_t>(level));
}

std::optional<Level> parse_level(std::string_view name) {
  const std::string wanted = text::lower(name);
  for (const Level level : levels) {
    if (text::lower(name_of(level)) == wanted) {
      return level;
    }
  }
  return wanted == "medium" ? std::optional{Level::normal} : std::nullopt;
}

std::optional<Dialect> parse_dialect(std::string_view name) {
  if (name == "report") {
    return Dialect::report;
  }
  return name == "java" ? std::optional{Dialect::java} : std::nullopt;
}

int number_of(Level level, Dialect dialect) {
  return static_cast<int>(level) + (dialect == Dialect::java ? 1 : 0);
}

std::optional<Level> level_numbered(int number, Dialect dialect) {
  // The Swing client's number for Hard is taken in either dialect, so that it always gets a game.
  if (number == number_of(Level::hard, Dialect::java)) {
    return Level::hard;
  }
  for (const Level level : levels) {
    if (number_of(level, dialect) == number) {
      return level;
    }
  }
  return std::nullopt;
}

}  // namespace numlock
