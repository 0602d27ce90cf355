#pragma once

#include <cstddef>
#include <cstdint>

namespace lobby {

/// SplitMix64: the same seed gives the same games on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_{seed} {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  /// Each of 0 to `bound` - 1 is equally likely. `bound` must be positive.
  template <typename Number>
  Number below(Number bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    // The few lowest values would favour small results, so they are drawn again.
    const std::uint64_t uneven = (0 - range) % range;
    std::uint64_t value = next();
    while (value < uneven) {
      value = next();
    }
    return static_cast<Number>(value % range);
  }

  bool one_in(int chances) { return below(chances) == 0; }

 private:
  std::uint64_t state_;
};

}  // namespace lobby
