#include <fmt/format.h>

#include <vector>

#include "tests/bench/benches.hpp"
#include "tests/bench/report.hpp"
#include "tests/bench/subject.hpp"
#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/usage.hpp"

namespace bench {
namespace {

/// A server with so many solo games: of players with keys and slots to spare, or full of the
/// keyless.
class BusyServer {
 public:
  BusyServer(std::size_t games, bool is_full)
      : subject_{Kind::tuned, short_word, is_full ? games : 2 * games}, is_full_{is_full} {
    while (players_.size() < games) {
      const std::string key = is_full ? "" : fmt::format(" key=player{}", players_.size());
      players_.emplace_back(subject_.port).send(test::message("0 stay=1" + key));
      players_.back().read_through("@room");
    }
  }

  /// Of the server's CPU, for one who connects, is seated or refused, and leaves.
  double microseconds_for_a_newcomer() {
    constexpr int newcomers = 500;
    const double before = test::cpu_seconds(subject_.pid());
    for (int number = 0; number < newcomers; ++number) {
      test::Peer newcomer{subject_.port};
      newcomer.send(test::message(fmt::format("0 stay=1 key=newcomer{}", ++visits_)));
      newcomer.read_through(is_full_ ? "server-overloaded" : "@room");
      newcomer.send(test::message("bye"));  // or the slot would be held
      newcomer.reset();
    }
    return (test::cpu_seconds(subject_.pid()) - before) * 1e6 / newcomers;
  }

 private:
  std::vector<test::Peer> players_;  // outlive the server, so that its side of each closes first
  Subject subject_;
  bool is_full_;
  int visits_ = 0;
};

}  // namespace

void seating() {
  const OwnCore core;
  for (const bool is_full : {false, true}) {
    heading(fmt::format("Server CPU for {}, in microseconds",
                        is_full ? "a refusal" : "a start with a key"));
    BusyServer quiet{500, is_full};
    BusyServer busy{5000, is_full};
    Samples among_few;
    Samples among_many;
    while (among_few.size() < 11) {
      among_few.push_back(quiet.microseconds_for_a_newcomer());
      among_many.push_back(busy.microseconds_for_a_newcomer());
    }
    figure("among 500 games", with_spread(among_few, 0));
    figure("among 5,000 games", with_spread(among_many, 0));
    const Samples ratio = ratios(among_many, among_few);
    target("5,000 / 500", with_spread(ratio, 2), "1.5", median(ratio) <= 1.5);
  }
}

}  // namespace bench
