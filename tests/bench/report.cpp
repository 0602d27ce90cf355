#include "tests/bench/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace bench {

double percentile(Samples samples, double fraction) {
  std::sort(samples.begin(), samples.end());
  return samples.at(
      static_cast<std::size_t>(std::lround(fraction * static_cast<double>(samples.size() - 1))));
}

Samples ratios(const Samples& ours, const Samples& theirs) {
  Samples result = ours;
  for (std::size_t i = 0; i < result.size(); ++i) {
    result[i] /= theirs.at(i);
  }
  return result;
}

std::string with_spread(const Samples& samples, int decimals) {
  return fmt::format("{1:.{0}f} ({2:.{0}f} to {3:.{0}f})", decimals, median(samples),
                     percentile(samples, 0), percentile(samples, 1));
}

void heading(std::string_view text) { fmt::print("\n{}\n", text); }

void figure(std::string_view label, std::string_view value) {
  fmt::print("  {:<36} {}\n", label, value);
  std::fflush(stdout);
}

void target(std::string_view label, std::string_view value, std::string_view goal, bool met) {
  figure(label, fmt::format("{:<26} target {}: {}", value, goal, met ? "met" : "MISSED"));
}

}  // namespace bench
