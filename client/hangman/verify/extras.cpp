#include "client/hangman/verify/extras.hpp"

#include <fmt/format.h>

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/trace.hpp"

namespace hangman::verify {
namespace {

constexpr std::chrono::milliseconds gap_between_pieces{200};

/// The reason is of no interest here, since none of this can fail a rule.
Game any_game(Visits& visits) { return visits.start_game(Rule::start, "", ""); }

/// The clients then leave in mid-game.
bool has_every_slot_free(Visits& visits) {
  std::vector<Game> games;
  try {
    while (games.size() < slots) {
      games.push_back(any_game(visits));
    }
  } catch (const Fault&) {
    return false;
  }
  return true;
}

bool survives_a_vanishing_client(Visits& visits) {
  try {
    any_game(visits).guess('e');
  } catch (const Fault&) {
    return false;
  }
  return has_every_slot_free(visits);
}

std::string note_on_a_lost_slot(bool joins_pieces, Visits& visits) {
  const bool has_stopped = visits.connect().exchange("", limit::moment).stop == Stop::unreachable;
  return fmt::format(
      "A client that leaves in mid-game{} {} It is safer to end just that game, and free its slot, "
      "when a receive gives no bytes or fails. Restart the server before the next check.",
      joins_pieces ? "" : ", or whose guess is misread,",
      has_stopped ? "has stopped the server. If it crashed, its terminal will say why."
                  : "keeps its slot, or makes the server hang.");
}

bool understands_a_split_guess(Visits& visits) {
  try {
    std::vector<Game> games;
    games.push_back(any_game(visits));
    games[0].guess_in_two_pieces('e', [&visits] { visits.network().pause(gap_between_pieces); });
    visits.finish(games);
  } catch (const Fault&) {
    return false;
  }
  return true;
}

bool pairs_those_who_send(std::string_view start, Visits& visits) {
  Visits::Visit first = visits.enter(start, limit::moment);
  if (first.first.board || first.first.stop != Stop::silence) {
    return false;
  }
  const Visits::Visit second = visits.enter(start, limit::moment);
  return second.first.board || first.wire.exchange("", limit::moment).board;
}

std::string note_on_pairing(Visits& visits) {
  for (const std::string_view start : {"\x01"
                                       "2",
                                       "\x02"}) {
    if (pairs_those_who_send(start, visits)) {
      return fmt::format(
          "Two clients that send {} are paired. Their game is not checked, since section 2.6 "
          "leaves its design to you.",
          trace::hex(start));
    }
  }
  return "Two clients that send 01 32, or 02, are not paired. Section 2.6 is optional, and leaves "
         "the design to you.";
}

}  // namespace

void try_extras(Visits& visits) {
  std::vector<std::string>& notes = visits.evidence().notes;
  const bool joins_pieces = understands_a_split_guess(visits);
  notes.emplace_back(
      joins_pieces
          ? "A guess that arrives in two pieces is understood."
          : "A guess that arrives in two pieces is misread. TCP may split anything, so it is safer "
            "to receive the length, and then loop until that many bytes have come.");
  if (!survives_a_vanishing_client(visits)) {
    notes.push_back(note_on_a_lost_slot(joins_pieces, visits));
    notes.emplace_back("Pairing was not tried, since those clients would leave in mid-game too.");
    return;
  }
  notes.emplace_back("A client that leaves in mid-game gives its slot back.");
  notes.push_back(note_on_pairing(visits));
  if (!has_every_slot_free(visits)) {
    notes.emplace_back(
        "Asking for a partner cost the server a slot. Restart it before the next check.");
  }
}

}  // namespace hangman::verify
