#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <limits>

#include "config/command_line.hpp"
#include "tests/simulation/world.hpp"

namespace {

constexpr std::uint64_t steps_per_world = 5000;

/// Ready in advance, so that even a crash can say how to replay it.
std::string replay_line;

void print_replay_line(int signal) {
  [[maybe_unused]] const auto ignored =
      write(STDERR_FILENO, replay_line.data(), replay_line.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

bool run_world(std::uint64_t seed, simulation::Coverage& coverage) {
  replay_line =
      fmt::format("Replay it with: lobby-simulation --seed {} --steps {}\n", seed, steps_per_world);
  std::uint64_t step = 0;
  try {
    simulation::World world{seed, coverage};
    for (; step < steps_per_world; ++step) {
      world.step();
    }
    world.finish();
    return true;
  } catch (const simulation::World::Violation& violation) {
    fmt::print(stderr, "Broken at step {}: {}.\n{}", step, violation.rule, replay_line);
    return false;
  }
}

/// A long run in which one of these never happens has stopped testing it.
bool covers_everything(simulation::Coverage& coverage) {
  bool complete = true;
  for (const char* wanted :
       {"hangman solo won", "hangman pair won", "hangman pair lost", "numlock hard lost",
        "numlock versus won", "numlock versus forfeited", "high scores", "failed saves", "rejoins",
        "seats replaced", "turn timeouts"}) {
    if (coverage[wanted] == 0) {
      fmt::print(stderr, "Never happened: {}.\n", wanted);
      complete = false;
    }
  }
  return complete;
}

}  // namespace

int main(int argc, char** argv) {
  return config::run_program("lobby-simulation", [&] {
    std::optional<std::string> seed_text;
    std::optional<std::string> steps_text;
    config::CommandLine line{"lobby-simulation",
                             "Runs seeded lobbies, checking the rules after every step.",
                             "Each 5000 steps are a new lobby, with the next seed."};
    line.option("--seed", "N", seed_text, "The first seed (default 1)");
    line.option("--steps", "N", steps_text, "How many steps in all (default 1000000)");
    if (!line.parse(argc, argv)) {
      return 0;
    }
    constexpr auto most = std::numeric_limits<std::uint64_t>::max();
    auto seed = config::number_argument("--seed", seed_text.value_or("1"), 0, most);
    const auto steps = config::number_argument("--steps", steps_text.value_or("1000000"), 1, most);

    std::signal(SIGSEGV, print_replay_line);
    std::signal(SIGABRT, print_replay_line);
    simulation::Coverage coverage;
    for (std::uint64_t done = 0; done < steps; done += steps_per_world) {
      if (!run_world(seed++, coverage)) {
        return 1;
      }
    }
    for (const auto& [what, count] : coverage) {
      fmt::print("{:>9} {}\n", count, what);
    }
    return steps < 100 * steps_per_world || covers_everything(coverage) ? 0 : 1;
  });
}
