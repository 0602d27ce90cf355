#pragma once

#include <string_view>

#include "config/reader/words/word_file.hpp"

namespace config {

/// Reads a file that has one entry to a row, as far as its first ten thousand rows show its layout.
Words sift_table(std::string_view content, std::string_view source, WordLengths lengths);

}  // namespace config
