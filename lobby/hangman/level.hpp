#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lobby/text/text.hpp"

namespace hangman {

/// How much help a room gets with a word from a list.
enum class Level : std::uint8_t { easy, normal, hard };

inline constexpr std::array levels{Level::easy, Level::normal, Level::hard};
inline constexpr std::string_view level_rule = "easy, normal or hard";

inline constexpr int clues_in_a_round = 3;      // on Normal
inline constexpr int misses_left_for_clue = 2;  // on Easy, where it then comes unasked

/// As it is typed and sent.
inline std::string_view name_of(Level level) {
  constexpr auto names = std::to_array<std::string_view>({"easy", "normal", "hard"});
  return names.at(static_cast<std::size_t>(level));
}

/// As it is shown.
inline std::string title_of(Level level) {
  std::string title{name_of(level)};
  title.front() = text::upper(title.front());
  return title;
}

inline std::string_view help_on(Level level) {
  constexpr auto help =
      std::to_array<std::string_view>({"free clues", "three clues a round", "no clue or topic"});
  return help.at(static_cast<std::size_t>(level));
}

/// `name` may be in any case.
inline std::optional<Level> level_called(std::string_view name) {
  const auto* found = std::ranges::find_if(
      levels, [wanted = text::lower(name)](Level level) { return name_of(level) == wanted; });
  return found == levels.end() ? std::nullopt : std::optional{*found};
}

}  // namespace hangman
