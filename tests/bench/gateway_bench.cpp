#include <fmt/format.h>

#include <deque>

#include "tests/bench/benches.hpp"
#include "tests/bench/report.hpp"
#include "tests/bench/subject.hpp"
#include "tests/support/running_gateway.hpp"
#include "tests/support/usage.hpp"

namespace bench {

void ssh_guests() {
  using test::operator+;
  constexpr int count = 40;
  heading("40 ssh guests who join at once, in rooms of four");
  const Subject lobby{Kind::defaults};
  const test::Scratch state;
  test::RunningGateway gateway{state, {"--hangman-port", std::to_string(lobby.port)}};
  std::deque<test::Process> guests;
  for (int guest = 0; guest < count; ++guest) {
    guests.emplace_back(test::Command{"env", "TERM=xterm-256color"} +
                        test::ssh_command(gateway.port, fmt::format("guest{}", guest), {"-tt"},
                                          {fmt::format("room{}", guest / 4)}));
  }
  for (test::Process& guest : guests) {
    guest.await_output("Misses");
  }
  figure("refused", "none (any would have ended the run)");
  const pid_t listener = gateway.process.child().pid();
  double bytes = test::resident_bytes(listener, "Pss:");
  for (const pid_t process : test::descendants_of(listener)) {
    bytes += test::resident_bytes(process, "Pss:");
  }
  const double each = bytes / count / 1e6;
  target("MB of proportional memory each", fmt::format("{:.2f}", each), "1.5", each <= 1.5);
}

}  // namespace bench
