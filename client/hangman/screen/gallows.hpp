#pragma once

#include <string>
#include <vector>

namespace hangman {

/// The picture after `misses`, row by row. Whatever `max_misses` is, each miss adds to it and the
/// last one completes it.
std::vector<std::string> gallows(int misses, int max_misses);

/// What takes its place when the word is found.
std::vector<std::string> freed_figure();

}  // namespace hangman
