#pragma once

#include <string_view>
#include <vector>

#include "lobby/random.hpp"

namespace test {

/// `bytes` cut at random, as TCP may deliver them: from a byte at a time to all at once.
inline std::vector<std::string_view> split_at_random(std::string_view bytes,
                                                     lobby::Random& random) {
  const std::size_t longest = std::size_t{1} << random.below(9U);
  std::vector<std::string_view> pieces;
  while (!bytes.empty()) {
    pieces.push_back(bytes.substr(0, 1 + random.below(longest)));
    bytes.remove_prefix(pieces.back().size());
  }
  return pieces;
}

}  // namespace test
