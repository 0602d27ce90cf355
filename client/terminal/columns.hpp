#pragma once

#include <string_view>
#include <vector>

namespace client {

/// Adopts the user's character set, or UTF-8 if they have named none. Call it once, first.
void adopt_locale();

/// How many columns a character, or plain UTF-8 text, takes on the terminal.
int width_of(char32_t character);
int width_of(std::string_view text);

/// The start, or the end, of `text` that fits in `columns`.
std::string_view first_columns(std::string_view text, int columns);
std::string_view last_columns(std::string_view text, int columns);

/// Breaks `text` into lines of at most `columns`, at spaces where it can.
std::vector<std::string_view> wrap(std::string_view text, int columns);

}  // namespace client
