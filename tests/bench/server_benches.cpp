#include <fmt/format.h>

#include "lobby/random.hpp"
#include "tests/bench/benches.hpp"
#include "tests/bench/crowd.hpp"
#include "tests/support/hangman_bytes.hpp"
#include "tests/support/numlock_text.hpp"
#include "tests/support/usage.hpp"

namespace bench {
namespace {

constexpr std::size_t guesses_before_the_last = Crowd::guesses_to_win - 1;

struct Comparison {
  Samples floor;
  Samples tuned;
  Samples defaults;
};

/// Gives each server `rounds` samples, each the mean of `turns` measurements. The servers take
/// turns at every one, so that whatever else the machine is doing falls on all three alike.
Comparison compare(int rounds, int turns, const std::function<double(Subject&)>& measure,
                   std::string_view word = short_word) {
  const OwnCore core;
  Subject floor{Kind::floor};
  Subject tuned{Kind::tuned, word};
  Subject defaults{Kind::defaults, word};
  Comparison result;
  for (int round = 0; round < rounds; ++round) {
    for (Samples* samples : {&result.floor, &result.tuned, &result.defaults}) {
      samples->push_back(0);
    }
    for (int turn = 0; turn < turns; ++turn) {
      result.floor.back() += measure(floor) / turns;
      result.tuned.back() += measure(tuned) / turns;
      result.defaults.back() += measure(defaults) / turns;
    }
  }
  return result;
}

void print(const Comparison& result, int decimals, std::optional<double> highest_ratio = {}) {
  figure("floor", with_spread(result.floor, decimals));
  figure("ours", with_spread(result.tuned, decimals));
  figure("ours at the defaults", with_spread(result.defaults, decimals));
  const Samples ratio = ratios(result.tuned, result.floor);
  if (highest_ratio) {
    target("ours / floor", with_spread(ratio, 2), fmt::format("{:.2f}", *highest_ratio),
           median(ratio) <= *highest_ratio);
  } else {
    figure("ours / floor", with_spread(ratio, 2));
  }
  figure("ours at the defaults / floor", with_spread(ratios(result.defaults, result.floor), 2));
}

/// Microseconds for each guess, while `play` takes 100 solo games up to their last.
Comparison compare_cpu(int turns, std::string_view word, void (*play)(Crowd&)) {
  return compare(
      11, turns,
      [play](Subject& subject) {
        Crowd crowd{subject};
        crowd.join(100, 0);
        const double before = test::cpu_seconds(subject.pid());
        play(crowd);
        return (test::cpu_seconds(subject.pid()) - before) * 1e6 / (100 * guesses_before_the_last);
      },
      word);
}

/// `seat` adds that many players in games.
double bytes_per_player(Subject& subject, const std::function<void(std::size_t)>& seat) {
  constexpr std::size_t players = 10'000;
  seat(200);  // what any server has once it has been used is not a cost for each player
  const double before = test::resident_bytes(subject.pid());
  seat(players);
  return (test::resident_bytes(subject.pid()) - before) / players;
}

double hangman_bytes(Kind kind, bool pairs) {
  Subject subject{kind};
  std::deque<Crowd> crowds;
  return bytes_per_player(subject, [&](std::size_t players) {
    Crowd& crowd = crowds.emplace_back(subject);
    crowd.join(pairs ? 0 : players, pairs ? players / 2 : 0);
    crowd.play_paced(2, 1);
  });
}

/// `seat` connects one more player to the end of `peers`, and starts their game.
double peer_bytes(Kind kind, void (*seat)(const Subject&, std::vector<test::Peer>& peers)) {
  Subject subject{kind};
  std::vector<test::Peer> peers;
  const double bytes = bytes_per_player(subject, [&](std::size_t players) {
    for (std::size_t i = 0; i < players; ++i) {
      seat(subject, peers);
    }
  });
  for (test::Peer& peer : peers) {
    peer.reset();
  }
  return bytes;
}

void seat_in_room(const Subject& subject, std::vector<test::Peer>& peers) {
  const std::string start = fmt::format("2 room=room{} name=Ada{} stay=1 key={:024}",
                                        peers.size() / 2, peers.size() % 2, peers.size());
  peers.emplace_back(subject.port).send(test::message(start));
  peers.back().read_through(peers.size() % 2 == 1 ? "Waiting for other" : "Game Starting!");
}

void seat_at_numlock(const Subject& subject, std::vector<test::Peer>& peers) {
  peers.emplace_back(subject.numlock_port)
      .send(test::numlock_hello("Ada") + "Newgame difficulty: 1\n");
  peers.back().read_through("Initial Game State");
}

void seat_at_versus(const Subject& subject, std::vector<test::Peer>& peers) {
  const std::string request =
      test::numlock_hello("Ada") + fmt::format("Newgame versus: room{}\n", peers.size() / 2);
  peers.emplace_back(subject.numlock_port).send(request);
  peers.back().read_through(test::end_of_table);
  if (peers.size() % 2 == 0) {
    // Either player may be the one who is told that the game has begun, so ask as a third.
    test::Peer third{subject.numlock_port};
    third.send(request);
    third.read_through("That room has a game going on");
    third.reset();
  }
}

/// Whole games, a hundred connections at a time.
void play_games(const Subject& subject, bool pairs, std::size_t games) {
  for (std::size_t played = 0; played < games; played += pairs ? 50 : 100) {
    Crowd crowd{subject};
    crowd.join(pairs ? 0 : 100, pairs ? 50 : 0);
    crowd.play_flat_out(Crowd::guesses_to_win);
  }
}

}  // namespace

void cpu_per_guess() {
  for (const std::string_view word : {short_word, long_word}) {
    heading(fmt::format(
        "Server CPU for a solo guess at {} letters and 100 connections, in microseconds",
        word.size()));
    print(compare_cpu(40, word, [](Crowd& crowd) { crowd.play_flat_out(guesses_before_the_last); }),
          2, 1.20);
  }

  heading("The short word at 5,000 guesses a second, where the server sleeps between them");
  print(compare_cpu(3, short_word,
                    [](Crowd& crowd) { crowd.play_paced(guesses_before_the_last, 0.02); }),
        2);
}

void cpu_per_game() {
  heading(
      "Server CPU for a whole solo game of 13 guesses, with its connect and close, in "
      "microseconds");
  print(compare(11, 5,
                [](Subject& subject) {
                  const double before = test::cpu_seconds(subject.pid());
                  play_games(subject, false, 300);
                  Crowd{subject}.join(1, 0);  // once this is answered, the closes have been read
                  return (test::cpu_seconds(subject.pid()) - before) * 1e6 / 300;
                }),
        1, 1.20);
}

void memory_per_player() {
  heading("Resident bytes for a player in a game, at 10,000 players");
  const OwnCore core;
  const auto print_bytes = [](std::string_view label, const std::function<double(Kind)>& measure) {
    const double bytes = measure(Kind::tuned);
    target(label, fmt::format("{:.0f} (defaults: {:.0f})", bytes, measure(Kind::defaults)), "2600",
           bytes <= 2600);
  };
  print_bytes("Hangman, solo", [](Kind kind) { return hangman_bytes(kind, false); });
  print_bytes("Hangman, in pairs", [](Kind kind) { return hangman_bytes(kind, true); });
  print_bytes("Hangman, with names and keys, in lasting rooms",
              [](Kind kind) { return peer_bytes(kind, seat_in_room); });
  print_bytes("NumLock, against the CPU",
              [](Kind kind) { return peer_bytes(kind, seat_at_numlock); });
  print_bytes("NumLock, versus in rooms",
              [](Kind kind) { return peer_bytes(kind, seat_at_versus); });

  heading("Resident growth over 200,000 games, half of them in pairs, in bytes");
  Subject subject{Kind::tuned};
  const auto resident_after = [&subject](std::size_t games) {
    play_games(subject, false, games / 2);
    play_games(subject, true, games / 2);
    return test::resident_bytes(subject.pid());
  };
  const double warm = resident_after(20'000);
  const double growth = resident_after(200'000) - warm;
  figure("after 20,000 to warm up", fmt::format("{:.0f}", growth));
}

void latency() {
  heading("99th-percentile reply in microseconds: 15,000 players, half in pairs, a guess a second");
  std::array<Samples, 3> typical;
  print(compare(7, 1,
                [&typical](Subject& subject) {
                  Crowd crowd{subject};
                  crowd.join(7500, 3750);
                  crowd.play_paced(2, 1);  // while the kernel clears up after the last 15,000
                  const Samples replies = crowd.play_paced(5, 1);
                  typical.at(static_cast<std::size_t>(subject.kind)).push_back(median(replies));
                  return percentile(replies, 0.99);
                }),
        0);
  figure("median reply: floor, ours, defaults",
         fmt::format("{:.0f}, {:.0f}, {:.0f}", median(typical[0]), median(typical[1]),
                     median(typical[2])));
  figure("errors", "none (any would have ended the run)");

  heading("99th-percentile reply in microseconds: 1,000 solo players beside a client that floods");
  const OwnCore core;
  const Subject subject{Kind::tuned};
  std::array<Samples, 2> replies;
  for (std::size_t round = 0; round < 10; ++round) {
    Crowd crowd{subject};
    crowd.join(1000, 0);
    if (round % 2 == 1) {
      crowd.add_flooder();
    }
    replies.at(round % 2).push_back(percentile(crowd.play_paced(10, 0.1), 0.99));
  }
  figure("without it", with_spread(replies[0], 0));
  figure("with it", with_spread(replies[1], 0));
}

void games_per_second() {
  for (const bool pairs : {false, true}) {
    heading(fmt::format("{} games a second at 100 connections, each 13 guesses and new connections",
                        pairs ? "Paired" : "Solo"));
    print(compare(5, 1,
                  [pairs](Subject& subject) {
                    const std::size_t games = subject.kind == Kind::defaults ? 500 : 3000;
                    const Stopwatch stopwatch;
                    play_games(subject, pairs, games);
                    return static_cast<double>(games) / stopwatch.seconds();
                  }),
          0);
  }
}

void word_list_loading() {
  heading("Seconds for lobby-server --check on a million distinct words");
  std::string words;
  lobby::Random random{1};
  for (int number = 0; number < 1'000'000; ++number) {
    for (int place = 0, rest = number; place < 8; ++place, rest /= 26) {
      words += static_cast<char>('a' + (place < 5 ? rest % 26 : random.below(26)));
    }
    words += '\n';
  }
  const test::Scratch folder;
  const std::string path = folder.write("million.txt", words);
  Samples seconds;
  while (seconds.size() < 5) {
    const Stopwatch stopwatch;
    if (test::run({test::program("lobby-server"), "--check", "--words", path}).output !=
        "default: 1000000 words\n") {
      throw std::runtime_error{"the million words did not load"};
    }
    seconds.push_back(stopwatch.seconds());
  }
  target("whole run", with_spread(seconds, 2), "2", median(seconds) <= 2);
}

}  // namespace bench
