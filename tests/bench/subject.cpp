#include "tests/bench/subject.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <cstdlib>

namespace bench {
namespace {

const cpu_set_t& allowed_cores() {
  static const cpu_set_t cores = [] {
    cpu_set_t found{};
    sched_getaffinity(0, sizeof found, &found);
    return found;
  }();
  return cores;
}

/// With a single core, everything stays on it.
void pin_to_core(int index) {
  for (std::size_t core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed_cores()) && index-- == 0) {
      cpu_set_t only{};
      CPU_SET(core, &only);
      sched_setaffinity(0, sizeof only, &only);
    }
  }
}

test::Command command_for(Kind kind, std::string_view word, std::size_t slots,
                          const test::Scratch& folder) {
  if (kind == Kind::floor) {
    return {BENCH_FOLDER "/floor-server"};
  }
  const std::string config = fmt::format(
      R"({{"limits": {{"max_clients": {}}}, "numlock": {{"port": 0, "scores_file": "scores"}},
           "hangman": {{"port": 0, "max_word_length": 26,
                       "word_lists": {{"default": ["{}"]}}, "compatibility": {{{}}}}}}})",
      slots, word, kind == Kind::tuned ? R"("packet_gap_ms": 0)" : "");
  return {test::program("lobby-server"), "--config", folder.write("server.json", config),
          "--log-level", kind == Kind::tuned ? "warn" : "info"};
}

}  // namespace

Subject::Subject(Kind which, std::string_view its_word, std::size_t slots)
    : process_{command_for(which, its_word, slots, folder_),
               [&] {
                 pin_to_core(1);
                 const test::Descriptor log{
                     open(folder_.path("log").c_str(), O_WRONLY | O_CREAT, 0600)};
                 dup2(log.get(), STDERR_FILENO);
               }},
      kind{which},
      word{its_word},
      port{test::await_port(process_, "Hangman")},
      numlock_port{which == Kind::floor ? std::uint16_t{0}
                                        : test::await_port(process_, "NumLock")} {}

OwnCore::OwnCore() { pin_to_core(0); }
OwnCore::~OwnCore() { sched_setaffinity(0, sizeof(cpu_set_t), &allowed_cores()); }

}  // namespace bench
