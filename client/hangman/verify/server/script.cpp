#include "client/hangman/verify/server/script.hpp"

#include <chrono>
#include <cstddef>
#include <vector>

#include "client/hangman/verify/limits.hpp"
#include "client/hangman/verify/server/crowd.hpp"
#include "client/hangman/verify/server/extras.hpp"
#include "client/hangman/verify/server/rules.hpp"
#include "client/hangman/verify/server/visits.hpp"
#include "client/hangman/verify/server/words.hpp"

namespace hangman::verify {
namespace {

/// Empty unless all of them began.
std::vector<Game> take_slots(std::size_t count, Visits& visits, Findings& findings) {
  std::vector<Game> games;
  while (games.size() < count) {
    if (!games.emplace_back(visits.take_free_slot(findings)).has_begun()) {
      Visits::finish(games);
      visits.leave(games);
      break;
    }
  }
  return games;
}

void play_one_at_a_time(Visits& visits, const Guesser& english, Findings& findings, Words& words) {
  constexpr std::chrono::seconds fruitless_time{5};  // in which no game was played to a result
  Network& network = visits.network();
  const lobby::TimePoint began = network.now();
  lobby::TimePoint last_result = began;
  bool has_lost = false;
  while (!words.are_enough() && visits.count() < limit::solo_connections &&
         network.now() < began + limit::solo_time && network.now() < last_result + fruitless_time) {
    // A server that seeds from the clock for each game has a new word only once a second.
    if (words.run() >= 4) {
      network.pause(limit::moment);
    }
    std::vector<Game> games = take_slots(1, visits, findings);
    if (games.empty()) {
      throw Stopped{"no more games could be begun"};
    }
    Game& game = games.front();
    const bool aims_to_lose = !has_lost && visits.count() % 2 == 0;
    while (game.is_on()) {
      game.guess(game.is_sound() && !aims_to_lose
                     ? guess_to_win(game.known(), words.games(), english)
                     : guess_to_lose(game.known(), words.games()));
    }
    if (game.is_sound() && (game.was_ended() || game.record().result != Result::unknown)) {
      last_result = network.now();
      has_lost = has_lost || game.record().result != Result::won;
      words.add(game.record(), last_result - began);
    }
    visits.leave(games);
  }
}

/// Every slot must be free before the clients leave, or its loss would be put down to them.
void leave_in_mid_game(std::size_t seats, Visits& visits, Findings& findings, Findings& in_crowd) {
  std::vector<Game> games = take_slots(seats, visits, in_crowd);
  if (games.empty()) {
    return;
  }
  findings.keep(server_rule::slot_returns);
  visits.leave(games);
  visits.network().pause(limit::moment);
  games = take_slots(seats, visits, in_crowd);
  findings.keep(server_rule::listening);
  if (!games.empty()) {
    findings.keep(server_rule::leaver);
  }
  Visits::finish(games);
  visits.leave(games);
}

}  // namespace

Findings examine_server(Network& network, const Guesser& english, const Progress& progress) {
  Findings findings{server_rule::all};
  Findings in_crowd{server_rule::all};
  Words words;
  Visits visits{network, findings, progress};
  try {
    visits.begin_step("Playing three at once");
    const std::size_t seats = play_in_a_crowd(visits, findings, in_crowd);
    visits.begin_step("Playing one game at a time");
    play_one_at_a_time(visits, english, findings, words);
    visits.begin_step("Leaving in mid-game");
    leave_in_mid_game(seats, visits, findings, in_crowd);
  } catch (const Stopped& stopped) {
    findings.why_stopped = stopped.what();
  }
  weigh_the_crowd(in_crowd, findings);
  words.judge(findings);
  // An ending that comes too soon looks like one with no board.
  if (visits.habits().omits_last_board && !findings.has_failed(server_rule::sixth_miss) &&
      !findings.has_failed(server_rule::win_told) &&
      !findings.has_failed(server_rule::three_games)) {
    findings.warn(
        "The last guess gets no board, though it does in section 2.5. A client that waits for one "
        "will hang or misread the result.");
  }
  if (findings.is_a_pass()) {
    visits.begin_step("Trying what the specification leaves open");
    try_extras(visits, findings);
  }
  return findings;
}

}  // namespace hangman::verify
