#include "client/hangman/verify/visits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "client/hangman/verify/guesses.hpp"
#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

/// In whatever form: the fourth client's rule judges that.
bool is_turned_away(const Exchange& first) {
  return !first.board && (first.stop == Stop::closed || first.stop == Stop::unreachable ||
                          text::contains(text::lower(first.bytes), "overload"));
}

}  // namespace

Visits::Visits(Network& network, Evidence& evidence, Progress progress)
    : network_{network},
      evidence_{evidence},
      progress_{std::move(progress)},
      deadline_{network.now() + limit::whole_check} {}

Wire Visits::connect() {
  if (count_ == limit::connections) {
    throw LimitReached{fmt::format("the check's {} connections ran out", limit::connections)};
  }
  ++count_;
  if (network_.now() >= next_dot_) {
    next_dot_ = network_.now() + limit::moment;
    progress_(".");
  }
  return Wire{network_, deadline_};
}

Visits::Visit Visits::enter(std::string_view start, lobby::Duration patience) {
  const lobby::TimePoint last_try = network_.now() + limit::patience;
  for (;;) {
    Wire wire = connect();
    Exchange first = wire.exchange(start, patience);
    if (!is_turned_away(first) || network_.now() >= last_try) {
      return {std::move(wire), std::move(first)};
    }
    network_.pause(limit::moment);
  }
}

Game Visits::start_game(Rule rule, std::string_view expected, std::string_view likely) {
  Visit visit = enter(start_of_a_game);
  if (visit.first.stop == Stop::unreachable) {
    throw Fault{rule, visit.first, std::string{expected},
                "The server has stopped listening. If it crashed, its terminal will say why. "
                "Otherwise, it must go on accepting clients in a loop that never ends."};
  }
  if (is_turned_away(visit.first) || (!visit.first.board && visit.first.stop == Stop::silence)) {
    throw Fault{rule, visit.first, std::string{expected}, std::string{likely}};
  }
  return {std::move(visit.wire), std::move(visit.first), evidence_};
}

void Visits::finish(std::vector<Game>& games) const {
  while (!std::ranges::all_of(games, &Game::is_over)) {
    for (Game& game : games) {
      if (!game.is_over()) {
        game.guess(guess_to_lose(game.board(), {}));
      }
    }
  }
}

void Visits::begin_step(std::string_view title) const { progress_(fmt::format("\n{} ", title)); }

}  // namespace hangman::verify
