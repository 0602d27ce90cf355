#pragma once

#include <cstddef>
#include <string_view>

namespace text {

inline constexpr std::size_t max_label_characters = 24;
inline constexpr std::string_view label_rule = "1 to 24 letters, digits, - or _";

/// Whether `label` can be a room code or a word list's name.
bool is_label(std::string_view label);

/// As is_label, but the letters may be from any script.
bool is_player_name(std::string_view name);

/// Whether they differ in nothing but case.
bool is_same_name(std::string_view one, std::string_view other);

}  // namespace text
