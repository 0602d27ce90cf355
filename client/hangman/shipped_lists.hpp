#pragma once

#include <string_view>
#include <vector>

namespace hangman {

struct ShippedList {
  std::string_view name;
  std::string_view file;  // its content
};

/// The word files that ship with the server, for the bot and for offline play. The build
/// generates this from config/words/.
std::vector<ShippedList> shipped_lists();

}  // namespace hangman
