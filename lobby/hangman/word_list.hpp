#pragma once

#include <string>
#include <vector>

namespace hangman {

using WordList = std::vector<std::string>;

}  // namespace hangman
