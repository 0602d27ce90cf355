#include "client/hangman/verify/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "client/hangman/verify/extras.hpp"
#include "client/hangman/verify/tally.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

// Once every rule has been tried, more games only look for a rare word of the wrong size.
constexpr std::size_t ample_games = 100;
constexpr std::chrono::seconds ample_time{4};

Game start_first_game(Visits& visits) {
  Wire wire = visits.connect();
  const Exchange unasked = wire.exchange("", limit::moment);
  if (unasked.stop == Stop::unreachable) {
    throw Unreachable{unasked.lines.front()};
  }
  if (unasked.board) {
    throw Fault{Rule::start, unasked, "No board until the client has sent 00.",
                "The server begins as soon as it accepts, so it will take the start for a guess. "
                "Receive that one byte first."};
  }
  const bool is_waiting = unasked.stop == Stop::silence;  // perhaps after a greeting
  Exchange first = is_waiting ? wire.exchange(start_of_a_game) : unasked;
  return {std::move(wire), std::move(first), visits.evidence()};
}

Game start_next_game(Visits& visits, std::string_view likely) {
  return visits.start_game(Rule::slot_returns, "A new game, in the slot of one that has ended.",
                           likely);
}

void lose(Game& game, const std::vector<Record>& earlier) {
  if (earlier.empty()) {
    game.guess('e');  // so that a right guess is likely to be seen early
  }
  while (!game.is_over()) {
    game.guess(guess_to_lose(game.board(), earlier),
               [](const Board& board) { return board.misses.size() + 1 == standard_max_misses; });
  }
}

void try_to_win(Game& game, const std::vector<Record>& earlier, const Guesser& english) {
  // A first win with no final board may have been sent a guess too soon. The second will show.
  const bool is_wary = std::ranges::count_if(earlier, [](const Record& record) {
                         return record.result == Result::won && !record.last.board;
                       }) == 1;
  while (!game.is_over()) {
    game.guess(guess_to_win(game.board(), earlier, english), [&](const Board& board) {
      return is_wary && board.pattern != game.board().pattern &&
             std::ranges::count(board.pattern, hidden_letter) == 1;
    });
  }
}

bool has_seen_enough(const Evidence& evidence) {
  const Tally& tally = evidence.tally;
  if (tally.wins < 2 || tally.losses == 0) {
    return false;
  }
  if (tally.changes == 0) {
    return has_one_word(evidence);
  }
  return tally.has_repeated_letter && tally.lengths.size() >= least_lengths &&
         (evidence.games.size() >= ample_games || evidence.span >= ample_time);
}

void play_one_at_a_time(Visits& visits, const Guesser& english) {
  Evidence& evidence = visits.evidence();
  const lobby::TimePoint began = visits.network().now();
  while (!has_seen_enough(evidence) && evidence.span < limit::solo_time &&
         visits.count() < limit::solo_connections) {
    // A server that seeds from the clock for each game has a new word only once a second.
    if (evidence.tally.run >= 4) {
      visits.network().pause(limit::moment);
    }
    Game game = evidence.games.empty()
                    ? start_first_game(visits)
                    : start_next_game(visits,
                                      "The count of clients is not lowered after every game, won "
                                      "or lost; or the server no longer accepts.");
    if (evidence.tally.losses == 0) {
      lose(game, evidence.games);
    }
    try_to_win(game, evidence.games, english);
    add_game(game.record(), evidence);
    evidence.span = visits.network().now() - began;
  }
}

std::string mistake_in_refusal(const Exchange& answer) {
  const bool has_the_text = text::contains(text::lower(answer.bytes), phrase::overloaded);
  if (answer.board) {
    return "A fourth game began. The limit is missing or off by one, or the count is not shared by "
           "all the threads or processes.";
  }
  if (answer.stop == Stop::unreadable) {
    return has_the_text ? "Like any message, this one needs its length, 17, in one byte before it."
                        : answer.framing_mistake;
  }
  if (has_the_text) {
    return answer.stop == Stop::closed ? "" : "The connection is left open after the message.";
  }
  if (!answer.messages.empty()) {
    return "The text must be \"server-overloaded\", with its hyphen.";
  }
  return "The fourth client is told nothing. Accept it, send the message, flush, and then close. "
         "A backlog in listen() or a pool of three threads only makes it wait.";
}

void try_a_fourth_client(Visits& visits) {
  Wire wire = visits.connect();
  // A server that closes with the start unread resets the connection, which may lose its message.
  Exchange answer = wire.exchange("", 2 * limit::moment);
  if (answer.stop == Stop::silence) {
    const bool was_told = text::contains(text::lower(answer.bytes), "overload");
    Exchange more = wire.exchange(was_told ? "" : start_of_a_game);
    if (was_told) {
      answer.stop = more.stop == Stop::closed ? Stop::closed : Stop::silence;
    } else {
      answer = std::move(more);
    }
  }
  if (std::string likely = mistake_in_refusal(answer); !likely.empty()) {
    throw Fault{Rule::fourth_client, answer,
                trace::packet(encode_message(phrase::overloaded)) + ", and then a close.",
                std::move(likely)};
  }
  visits.evidence().kept.insert(Rule::fourth_client);
}

/// Whatever goes wrong in a game only when others are open is put down to their being mixed up.
void play_together(const auto& play) {
  try {
    play();
  } catch (Fault& fault) {
    if (fault.rule < Rule::three_games) {
      fault.rule = Rule::three_games;
      fault.likely =
          fault.exchange.stop == Stop::closed && fault.exchange.bytes.empty()
              ? "This game was cut off when another client came, was turned away or finished. If "
                "the server crashed, its terminal will say why."
              : "Games go well one at a time, so these share something: a word, a board, the "
                "misses "
                "or a socket in a global or static variable. Or the server waits for one client "
                "while another has sent a guess.";
    }
    throw;
  }
}

std::string why_no_room(std::size_t playing) {
  return fmt::format(
      "{} Its limit is too low or off by one, or another client is connected, or an earlier client "
      "still has a slot, in which case restart it.",
      playing == 1 ? "The server plays one game at a time, and needs a thread for each client, or "
                     "select. Or it counts itself full."
                   : "The server counts itself full too soon.");
}

void play_three_at_once(Visits& visits) {
  std::vector<Game> games;
  while (games.size() < slots) {
    games.push_back(visits.start_game(
        Rule::three_games,
        fmt::format("A board for client {} of 3, while the others are still playing.",
                    games.size() + 1),
        why_no_room(games.size())));
  }
  // Each has its own letter, which must not turn up on the others' boards. The last to come goes
  // first, since nobody has to wait for a turn.
  games[2].guess('e');
  games[1].guess('a');
  games[0].guess('o');
  try_a_fourth_client(visits);

  while (!games[0].is_over()) {
    games[0].guess(guess_to_lose(games[0].board(), {}));
  }
  games[0] = start_next_game(
      visits,
      "The fourth client was turned away, but is still counted. Raise the count only for a client "
      "that gets a game. Or the count is not lowered when one game of several ends.");
  visits.evidence().kept.insert(Rule::slot_returns);
  visits.finish(games);
  visits.evidence().kept.insert(Rule::three_games);
}

}  // namespace

Evidence gather_evidence(Network& network, const Guesser& english, const Progress& progress) {
  Evidence evidence;
  Visits visits{network, evidence, progress};
  try {
    visits.begin_step("Playing one game at a time");
    play_one_at_a_time(visits, english);
    visits.begin_step("Playing three at once");
    play_together([&visits] { play_three_at_once(visits); });
    visits.begin_step("Trying what the specification leaves open");
    try_extras(visits);
  } catch (const Fault& fault) {
    evidence.fault = fault;
  } catch (const LimitReached& limit) {
    evidence.limit_reached = limit.what();
  }
  return evidence;
}

}  // namespace hangman::verify
