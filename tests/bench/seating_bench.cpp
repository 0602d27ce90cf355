#include <fmt/format.h>

#include <vector>

#include "lobby/hangman/overview.hpp"
#include "tests/bench/benches.hpp"
#include "tests/bench/crowd.hpp"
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
      : subject_{Kind::tuned, short_word, is_full ? games : 2 * games} {
    while (players_.size() < games) {
      connect(is_full ? "0 stay=1" : fmt::format("0 stay=1 key=player{}", players_.size()),
              "@room");
    }
  }

  /// As many as a looker is told of.
  void open_tables() {
    for (std::size_t table = 0; table < hangman::most_tables_listed; ++table) {
      connect(fmt::format("2 room=table{} name=Ada open=1", table), "@room");
    }
  }

  void connect(std::string_view request, std::string_view reply) {
    players_.emplace_back(subject_.port).send(test::message(request));
    players_.back().read_through(reply);
  }

  /// Of the server's CPU, for one who connects, gets the reply, and leaves.
  double microseconds_for(std::string_view request, std::string_view reply) {
    constexpr int newcomers = 500;
    const double before = test::cpu_seconds(subject_.pid());
    for (int number = 0; number < newcomers; ++number) {
      test::Peer newcomer{subject_.port};
      newcomer.send(test::message(request));
      newcomer.read_through(reply);
      newcomer.send(test::message("bye"));  // or a slot would be held for the key
      newcomer.reset();
    }
    return (test::cpu_seconds(subject_.pid()) - before) * 1e6 / newcomers;
  }

 private:
  std::vector<test::Peer> players_;  // outlive the server, so that its side of each closes first
  Subject subject_;
};

void compare_crowds(std::string_view what, std::string_view request, std::string_view reply) {
  heading(fmt::format("Server CPU for {}, in microseconds", what));
  const bool is_full = reply == "server-overloaded";
  BusyServer quiet{500, is_full};
  BusyServer busy{5000, is_full};
  if (request == hangman::look_request) {
    quiet.open_tables();
    busy.open_tables();
  }
  Samples among_few;
  Samples among_many;
  while (among_few.size() < 11) {
    among_few.push_back(quiet.microseconds_for(request, reply));
    among_many.push_back(busy.microseconds_for(request, reply));
  }
  figure("among 500 games", with_spread(among_few, 0));
  figure("among 5,000 games", with_spread(among_many, 0));
  const Samples ratio = ratios(among_many, among_few);
  target("5,000 / 500", with_spread(ratio, 2), "1.5", median(ratio) <= 1.5);
}

/// Of the server's CPU, with all that it does for the lookers meanwhile.
double microseconds_for_a_guess(Subject& subject, std::size_t looking) {
  constexpr std::size_t games = 2000;
  constexpr std::size_t guesses = Crowd::guesses_to_win - 1;
  std::vector<test::Peer> lookers;
  Crowd crowd{subject};
  crowd.join(games, 0);
  while (lookers.size() < looking) {
    lookers.emplace_back(subject.port).send(test::message(hangman::look_request));
    lookers.back().read_through("@lobby");
  }
  const double before = test::cpu_seconds(subject.pid());
  crowd.play_paced(guesses, 0.1);  // for longer than a looker waits for news
  const double spent = test::cpu_seconds(subject.pid()) - before;
  for (test::Peer& looker : lookers) {
    looker.reset();
  }
  return spent * 1e6 / (games * guesses);
}

}  // namespace

void seating() {
  const OwnCore core;
  compare_crowds("a start with a key", "0 stay=1 key=newcomer", "@room");
  compare_crowds("a refusal", "0 stay=1 key=newcomer", "server-overloaded");
}

void looking() {
  const OwnCore core;
  compare_crowds("a look at 20 open tables", hangman::look_request, "@lobby");
  heading("Server CPU for a guess, in microseconds");
  Subject subject{Kind::tuned};
  Samples without;
  Samples with;
  while (without.size() < 7) {
    without.push_back(microseconds_for_a_guess(subject, 0));
    with.push_back(microseconds_for_a_guess(subject, 200));
  }
  figure("with no looker", with_spread(without, 1));
  figure("with 200 lookers", with_spread(with, 1));
  const Samples ratio = ratios(with, without);
  target("with / without", with_spread(ratio, 2), "1.10", median(ratio) <= 1.1);
}

}  // namespace bench
