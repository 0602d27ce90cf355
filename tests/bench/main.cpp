#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <vector>

#include "config/system/error.hpp"
#include "config/system/program.hpp"
#include "tests/bench/benches.hpp"

namespace {

struct Bench {
  std::string_view name;
  void (*run)();
};

constexpr std::array<Bench, 11> benches{{{"cpu", bench::cpu_per_guess},
                                         {"whole", bench::cpu_per_game},
                                         {"memory", bench::memory_per_player},
                                         {"seating", bench::seating},
                                         {"look", bench::looking},
                                         {"latency", bench::latency},
                                         {"games", bench::games_per_second},
                                         {"words", bench::word_list_loading},
                                         {"ssh", bench::ssh_guests},
                                         {"bot", bench::hangman_bot},
                                         {"hard", bench::numlock_hard}}};

void allow_many_descriptors() {
  constexpr rlim_t needed = 16'500;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, needed);
  if (setrlimit(RLIMIT_NOFILE, &limit) != 0) {
    throw std::runtime_error{
        fmt::format("the benchmark needs {} descriptors; raise ulimit -Hn", needed)};
  }
}

}  // namespace

int main(int argc, char** argv) {
  return config::run_program("lobby-bench", [&] {
    std::vector<Bench> chosen;
    for (const std::string_view name : std::vector<std::string_view>{argv + 1, argv + argc}) {
      const auto* found = std::find_if(benches.begin(), benches.end(),
                                       [name](const Bench& each) { return each.name == name; });
      if (found == benches.end()) {
        throw config::Error{
            "name any of cpu, whole, memory, seating, look, latency, games, words, ssh, bot and "
            "hard, or none for all"};
      }
      chosen.push_back(*found);
    }
    if (chosen.empty()) {
      chosen.assign(benches.begin(), benches.end());
    }
    allow_many_descriptors();
    fmt::print("Medians, with the least and the most in brackets.\n");
    for (const Bench& each : chosen) {
      each.run();
    }
    return 0;
  });
}
