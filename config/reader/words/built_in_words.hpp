#pragma once

#include <string_view>

namespace config {

/// The default list, in the form of a word file: 15 words, as the specification asks.
inline constexpr std::string_view built_in_words =
    "dog\nsun\nmap\n"
    "fish\nkite\n"
    "green\nriver\nplant\n"
    "bridge\nrocket\n"
    "hangman\nlantern\npenguin\n"
    "mountain\nkeyboard\n";

}  // namespace config
