#include "client/hangman/cues.hpp"

#include <algorithm>
#include <utility>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

Stage stage_in(const RoomState& room, bool has_board) {
  const Member* self = room.member(room.you);
  const Role role = self != nullptr ? self->role : Role::away;
  if (room.phase == RoomState::Phase::waiting) {
    return Stage::queued;
  }
  if (room.phase == RoomState::Phase::resting) {
    const Stage unless_ready = room.lasts ? Stage::undecided : Stage::servers_turn;
    return role == Role::ready || role == Role::setting ? Stage::their_turn : unless_ready;
  }
  if (role == Role::watching) {
    return Stage::watching;
  }
  return room.turn == room.you && has_board ? Stage::my_turn : Stage::their_turn;
}

}  // namespace

bool CueFollower::take(std::string_view cue, Standing& standing) {
  const auto room = reader_->take(cue);
  if (!room) {
    return false;
  }
  if (room->phase == RoomState::Phase::waiting) {
    standing.board.reset();
  }
  const Member* guesser = room->member(room->turn);
  standing.stage = stage_in(*room, standing.board.has_value());
  standing.max_misses = room->max_misses;
  standing.outcome = room->outcome;
  standing.revealed_word = room->revealed_word;
  standing.whose_turn = guesser != nullptr ? guesser->name : "";
  standing.company =
      static_cast<std::size_t>(std::ranges::count_if(room->members, [&room](const Member& member) {
        return member.role != Role::away && member.number != room->you;
      }));
  note_wrong_solutions(room->heard, standing);
  standing.room = room;
  return true;
}

// The server may turn a solution away unjudged. One is known to be wrong only if its answer adds a
// miss that can be nobody else's: we had the turn in the state before, and have not been skipped.
void CueFollower::note_wrong_solutions(int heard, Standing& standing) {
  const auto count = std::ranges::count(standing.board.value_or(Board{}).misses, wrong_solution);
  const bool has_one_more = count > std::exchange(wrong_solutions_on_board_, count);
  const auto answered = unanswered_solutions_.extract(heard);
  const bool had_the_turn = standing.room && standing.room->turn == standing.room->you;
  if (count == 0) {
    standing.wrong_solutions.clear();
  } else if (answered && has_one_more && had_the_turn && standing.stage != Stage::watching) {
    standing.wrong_solutions.push_back(answered.mapped());
  }
}

std::optional<Ending> CueFollower::ending_in(std::string_view cue, const Standing& standing) {
  if (text::take_until(cue, ' ') != cue::end) {
    return std::nullopt;
  }
  if (!standing.is_between_words()) {
    return Ending{"the game ended without a result", std::string{cue}};
  }
  return cue.empty() ? Ending{} : Ending{"no more words", std::string{cue}};
}

}  // namespace hangman
