#include <fmt/format.h>

#include <cmath>
#include <future>
#include <numeric>

#include "client/hangman/bot/bot.hpp"
#include "config/reader/words/word_file.hpp"
#include "lobby/hangman/host/match.hpp"
#include "tests/bench/benches.hpp"
#include "tests/bench/report.hpp"
#include "tests/bench/subject.hpp"
#include "tests/support/numlock_player.hpp"
#include "tests/support/plain_search.hpp"

namespace bench {
namespace {

using numlock::Position;

void print_wins(std::string_view label, hangman::Bot bot, const hangman::WordList& words,
                int goal) {
  std::size_t won = 0;
  for (const hangman::Word& word : words) {
    hangman::Match match{word, hangman::standard_max_misses};
    while (!match.over()) {
      match.guess(std::string{*bot.choose(match.board())});
    }
    won += match.won() ? 1U : 0U;
  }
  const double percent = 100.0 * static_cast<double>(won) / static_cast<double>(words.size());
  target(label, fmt::format("{:.1f}% of {}", percent, words.size()), fmt::format("{}%", goal),
         percent >= goal);
}

struct Series {
  Samples leads;  // the mean of each board's two games
  Samples milliseconds;
};

Series play_series(numlock::Cell (*rival)(const Position&)) {
  Series series;
  lobby::Random random{1};
  while (series.leads.size() < 300) {
    const Position dealt = Position::deal(random);
    int lead = 0;
    for (Position position : {dealt, dealt.transposed()}) {
      while (!position.over()) {
        const bool hard = position.to_move() == numlock::Side::player;
        const Stopwatch stopwatch;
        position.take(hard ? numlock::search(position).move : rival(position));
        if (hard) {
          series.milliseconds.push_back(stopwatch.seconds() * 1e3);
        }
      }
      lead += position.scores().player - position.scores().opponent;
    }
    series.leads.push_back(lead / 2.0);
  }
  return series;
}

void print_lead(std::string_view label, const Samples& leads, double goal) {
  const auto count = static_cast<double>(leads.size());
  const double mean = std::accumulate(leads.begin(), leads.end(), 0.0) / count;
  double squares = 0;
  for (const double lead : leads) {
    squares += (lead - mean) * (lead - mean);
  }
  target(
      label,
      fmt::format("{:.1f} (standard error {:.1f})", mean, std::sqrt(squares / (count - 1) / count)),
      fmt::format("{}", goal), mean >= goal);
}

Samples reply_times_of_the_real_server() {
  const Subject subject{Kind::tuned};
  test::NumLockPlayer player{subject.numlock_port, "Bench"};
  Samples milliseconds;
  while (milliseconds.size() < 1000) {
    for (player.start(numlock::Level::hard); player.dialogue.wants_move();) {
      player.send_move();
      const Stopwatch stopwatch;
      player.await_turn();
      milliseconds.push_back(stopwatch.seconds() * 1e3);
    }
    if (player.dialogue.failure()) {
      throw std::runtime_error{*player.dialogue.failure()};
    }
  }
  return milliseconds;
}

}  // namespace

void hangman_bot() {
  heading("The Hangman bot on every word of 3 to 8 letters in wamerican: games won");
  const hangman::WordList words =
      config::read_word_file("/usr/share/dict/american-english", {}).list;
  print_wins("given that list", hangman::Bot{words}, words, 85);
  print_wins("with no --dictionary", hangman::standard_bot(), words, 80);
}

void numlock_hard() {
  heading("NumLock's Hard: mean lead over 600 games, on 300 boards with sides swapped");
  auto other = std::async(std::launch::async, play_series, [](const Position& position) {
    return test::plain_search(position, 6).move;
  });
  const Series greedy = play_series(numlock::largest_cell);
  print_lead("over the largest cell", greedy.leads, 9);
  print_lead("over a plain depth-6 search", other.get().leads, 2.5);
  for (const auto& [label, times] : {std::pair{"search", greedy.milliseconds},
                                     {"server's reply", reply_times_of_the_real_server()}}) {
    const double p99 = percentile(times, 0.99);
    target(fmt::format("{}, ms at the 99th", label),
           fmt::format("{:.1f} (median {:.1f})", p99, median(times)), "50", p99 <= 50);
  }
}

}  // namespace bench
