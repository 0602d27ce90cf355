#include "client/hangman/verify/server/extras.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/limits.hpp"
#include "client/hangman/verify/server/rules.hpp"
#include "lobby/hangman/trace.hpp"

namespace hangman::verify {
namespace {

bool understands_a_split_guess(Visits& visits) {
  Findings aside{server_rule::all};
  std::vector<Game> games;
  Game& game = games.emplace_back(visits.take_free_slot(aside));
  if (game.is_on()) {
    game.guess_in_two_pieces('e');
  }
  Visits::finish(games);
  const bool is_understood = game.is_sound() && !aside.has_any_failure();
  visits.leave(games);
  return is_understood;
}

bool pairs_those_who_send(std::string_view start, Visits& visits) {
  Findings aside{server_rule::all};
  visits.network().pause(limit::blink);  // for the slots of those who have just left
  Game first = visits.connect(aside);
  if (first.begin(start, limit::moment).board || !first.is_open()) {
    return false;
  }
  Game second = visits.connect(aside);
  return second.begin(start, limit::moment).board || first.begin("", limit::moment).board;
}

std::string note_on_pairing(Visits& visits) {
  for (const std::string& start : {encode_message("2"), std::string{"\x02"}}) {
    if (pairs_those_who_send(start, visits)) {
      return fmt::format(
          "Two clients that send {} are paired. Their game is not checked, since section 2.6 "
          "leaves its design to you.",
          trace::hex(start));
    }
  }
  return "Two clients that send 01 32, or 02, are not paired. Section 2.6 is optional, and leaves "
         "the design to you. Asking may have cost a slot, so restart the server before the next "
         "check.";
}

}  // namespace

void try_extras(Visits& visits, Findings& findings) {
  try {
    findings.note(understands_a_split_guess(visits)
                      ? "A guess that arrives in two pieces is understood."
                      : "A guess that arrives in two pieces is misread. TCP may split anything, so "
                        "it is safer to receive the length, and then loop until that many bytes "
                        "have come.");
    findings.note(note_on_pairing(visits));
  } catch (const Stopped& stopped) {  // every rule has its verdict, so this costs no pass
    findings.note(fmt::format(
        "The rest of what the specification leaves open was not tried, since {}.", stopped.what()));
  }
}

}  // namespace hangman::verify
