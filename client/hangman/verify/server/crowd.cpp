#include "client/hangman/verify/server/crowd.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/limits.hpp"
#include "client/hangman/verify/server/guesses.hpp"
#include "client/hangman/verify/server/rules.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/hangman/trace.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

/// The specification's number of clients.
constexpr std::size_t slots = 3;

/// Whether the client has been neither served nor turned away, as in the backlog of listen().
bool is_kept_waiting(const Game& game) {
  return !game.has_begun() && game.is_open() && !game.opening().speaks_of_overload();
}

/// The second client sits at its question while the third starts.
void seat_two_more(std::vector<Game>& games, Visits& visits, Findings& findings,
                   Findings& in_crowd) {
  Game& second = games.emplace_back(visits.connect(in_crowd));
  Game& third = games.emplace_back(visits.connect(in_crowd));
  visits.begin(third);
  const Exchange behind_the_idle = third.opening();
  visits.begin(second);
  if (third.has_begun()) {
    findings.keep(server_rule::idle_client);
  } else if (second.has_begun() && is_kept_waiting(third) && third.begin("").board) {
    findings.fail(
        server_rule::idle_client,
        {account_of({behind_the_idle}),
         "A board, while another client has connected but not yet sent its start.",
         "The board came only when that client had started. The start is read in the loop "
         "that accepts: read it in the client's own thread or process."});
  }
  if (second.has_begun() && third.has_begun()) {
    return;
  }
  const bool is_alone = !second.has_begun() && !third.has_begun();
  findings.fail(
      server_rule::three_games,
      {account_of({second.has_begun() ? behind_the_idle : second.opening()}),
       fmt::format("A board for client {} of 3, while the others are still playing.",
                   is_alone ? 2 : 3),
       is_alone && is_kept_waiting(second)
           ? "The server plays one game at a time, and needs a thread for each client, or select."
           : "The server's limit is too low or off by one. Or another client is connected, or an "
             "earlier one still has a slot, in which case restart the server."});
}

std::string where_it_differs(std::string_view message) {
  const auto same = static_cast<std::size_t>(
      std::ranges::mismatch(message, phrase::overloaded).in1 - message.begin());
  const auto rest = [same](std::string_view whole) {
    return same == whole.size() ? "nothing"
                                : fmt::format("\"{}\"", text::shortened(whole.substr(same), 24));
  };
  return same == 0 ? "The text is not the specification's."
                   : fmt::format(R"(After "{}" comes {}, where the specification has {}.)",
                                 message.substr(0, same), rest(message), rest(phrase::overloaded));
}

/// Empty if there is none. `told` is the exchange that has the refusal, and `last` the last one.
std::string mistake_in_refusal(const Exchange& told, const Exchange& last) {
  const bool has_the_text = text::contains(text::lower(told.bytes), phrase::overloaded);
  if (last.board) {
    return "A fourth game began. The limit is missing or off by one, or the count is not shared by "
           "all the threads or processes.";
  }
  if (told.is_unreadable()) {
    return has_the_text ? "Like any message, this one needs its length, 17, in one byte before it."
                        : told.framing_mistake;
  }
  if (has_the_text) {
    return last.stop == Stop::closed ? "" : "The connection is left open after the message.";
  }
  if (!told.messages.empty()) {
    return where_it_differs(told.messages.back());
  }
  return "The fourth client is told nothing. Accept it, send the message, flush, and then close. "
         "A backlog in listen() or a pool of three threads only makes it wait.";
}

std::vector<Exchange> try_a_fourth(Game& fourth, Visits& visits) {
  // A server that closes with the start unread resets the connection, which may lose its message.
  std::vector<Exchange> seen{fourth.begin("", 2 * limit::moment)};
  if (is_kept_waiting(fourth)) {
    visits.begin(fourth);
    seen.push_back(fourth.opening());
  }
  return seen;
}

void judge_the_fourth(const std::vector<Exchange>& seen, Findings& findings) {
  const Exchange& told = seen.back().bytes.empty() ? seen.front() : seen.back();
  findings.keep(server_rule::fourth_client);
  if (const std::string likely = mistake_in_refusal(told, seen.back()); !likely.empty()) {
    findings.fail(
        server_rule::fourth_client,
        {account_of(seen),
         trace::packet(encode_message(phrase::overloaded)) + ", and then a close.", likely});
  }
}

}  // namespace

std::size_t play_in_a_crowd(Visits& visits, Findings& findings, Findings& in_crowd) {
  std::vector<Game> games;
  games.reserve(slots + 2);  // which keeps references to them good
  games.push_back(visits.open_first_game(in_crowd));
  seat_two_more(games, visits, findings, in_crowd);
  const auto seated = static_cast<std::size_t>(std::ranges::count_if(games, &Game::has_begun));
  std::vector<Exchange> refusal;
  if (seated == slots) {
    refusal = try_a_fourth(games.emplace_back(visits.connect(in_crowd)), visits);
  }

  // Each has its own letter, which must not turn up on the others' boards. The last to come goes
  // first, since nobody has to wait for a turn.
  for (std::size_t index = slots; index-- > 0;) {
    if (games[index].is_on()) {
      games[index].guess(std::string_view{"oae"}[index]);
    }
  }
  // If a game was closed already, the fourth had a right to its slot.
  if (seated == slots && (!refusal.back().board || std::ranges::all_of(games, &Game::is_open))) {
    judge_the_fourth(refusal, findings);
    while (games.front().is_on()) {
      games.front().guess(guess_to_lose(games.front().known(), {}));
    }
    if (!games.front().is_open() && !games.back().is_open()) {
      games.push_back(visits.take_free_slot(in_crowd));
    }
  }
  Visits::finish(games);
  // Those who were kept waiting get their games now, so that none has to be hung up on.
  for (Game& game : games) {
    if (is_kept_waiting(game)) {
      game.begin("", limit::moment);
      Visits::finish(games);
    }
  }
  visits.leave(games);
  if (seated == slots && !in_crowd.has_failed(server_rule::answer)) {
    findings.keep(server_rule::three_games);
  }
  return seated;
}

void weigh_the_crowd(const Findings& in_crowd, Findings& findings) {
  for (const Verdict& verdict : in_crowd.verdicts) {
    // A word of the wrong size may be too rare to come again.
    if (verdict.has_failed && findings.is_kept(verdict.rule) &&
        verdict.rule != server_rule::word_size) {
      findings.fail(server_rule::three_games,
                    {verdict.failure.account, verdict.failure.expected,
                     "Games go well one at a time, so these share something: a word, a board, the "
                     "misses or a socket in a global or static variable. Or the server waits for "
                     "one client while another has sent a guess."});
    } else if (verdict.has_failed) {
      findings.fail(verdict.rule, verdict.failure);
    } else if (verdict.was_tried) {
      findings.keep(verdict.rule);
    }
  }
  for (const std::string& warning : in_crowd.warnings) {
    findings.warn(warning);
  }
}

}  // namespace hangman::verify
