#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace bench {

using Samples = std::vector<double>;

/// `fraction` is from 0 to 1. There must be a sample.
double percentile(Samples samples, double fraction);
inline double median(const Samples& samples) { return percentile(samples, 0.5); }

/// Each of `ours` over the one of `theirs` that was measured beside it.
Samples ratios(const Samples& ours, const Samples& theirs);

/// "median (least to most)".
std::string with_spread(const Samples& samples, int decimals);

void heading(std::string_view text);
void figure(std::string_view label, std::string_view value);
void target(std::string_view label, std::string_view value, std::string_view goal, bool met);

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace bench
