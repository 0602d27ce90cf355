#include <fmt/format.h>
#include <unistd.h>

#include <csignal>

#include "config/system/error.hpp"
#include "config/system/program.hpp"
#include "lobby/text/text.hpp"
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
  replay_line = fmt::format("Replay it with: lobby-simulation {} {}\n", steps_per_world, seed);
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
  for (const char* wanted : {"hangman solo won",
                             "hangman pair won",
                             "hangman pair lost",
                             "numlock hard lost",
                             "numlock versus won",
                             "numlock versus forfeited",
                             "high scores",
                             "failed saves",
                             "rejoins",
                             "goodbyes",
                             "back to a room",
                             "first back to a room",
                             "first back to wait",
                             "back after a namesake",
                             "back nameless after another",
                             "back to a kept room, with more of them than slots",
                             "back to more chat than is kept",
                             "latecomers displaced",
                             "keys that had ended",
                             "keys refused for want of a slot",
                             "namesakes of a closed solo link",
                             "namesakes of a silent solo link",
                             "namesakes of a closed link in the queue",
                             "namesakes of a silent link in the queue",
                             "runs again, with a frozen link in the last slot",
                             "summaries that add up two runs",
                             "kept rounds reopened by their code",
                             "short drops of 10 s",
                             "short drops with the turn",
                             "short drops when ready",
                             "short drops while typing",
                             "lines kept for a return",
                             "lines lost on the way, and sent again",
                             "skips",
                             "steps in a second round",
                             "left while typing",
                             "left after a round",
                             "timed out after a round",
                             "seats replaced",
                             "turn timeouts",
                             "hangman room won",
                             "hangman room abandoned",
                             "steps resting in a room of 1",
                             "steps resting in a room of 8",
                             "left starting",
                             "left waiting",
                             "left with the turn",
                             "left guessing in a word",
                             "left watching in a word",
                             "left setting in a word",
                             "left undecided between words",
                             "left ready between words",
                             "left watching between words",
                             "left setting between words",
                             "timed out starting",
                             "timed out waiting",
                             "timed out with the turn",
                             "timed out watching in a word",
                             "timed out undecided between words",
                             "timed out watching between words",
                             "timed out setting between words"}) {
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
    const auto number = [&](int index, std::uint64_t otherwise) {
      const auto given = index < argc ? text::to_number<std::uint64_t>(argv[index]) : otherwise;
      if (!given) {
        throw config::Error{"the arguments are [STEPS [FIRST SEED]]; each 5000 steps take a seed"};
      }
      return *given;
    };
    const std::uint64_t steps = number(1, 1'000'000);
    std::uint64_t seed = number(2, 1);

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
