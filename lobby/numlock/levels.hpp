#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace numlock {

enum class Level : std::uint8_t { easy, normal, hard };
inline constexpr std::array levels{Level::easy, Level::normal, Level::hard};

/// The protocol as its author's written report gives it, or as the original Java programs speak it.
enum class Dialect : std::uint8_t { report, java };

/// "Easy", "Normal" or "Hard".
std::string_view name_of(Level level);

/// A level's name in any case. The report's example calls Normal "Medium".
std::optional<Level> parse_level(std::string_view name);
std::optional<Dialect> parse_dialect(std::string_view name);

/// Levels as they are numbered on the wire.
int number_of(Level level, Dialect dialect);
std::optional<Level> level_numbered(int number, Dialect dialect);

}  // namespace numlock
