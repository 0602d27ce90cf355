#include "client/hangman/dialogue/cues.hpp"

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
    const Stage unless_ready = room.has_more_words ? Stage::undecided : Stage::servers_turn;
    return role == Role::ready || role == Role::setting ? Stage::their_turn : unless_ready;
  }
  if (role == Role::watching) {
    return Stage::watching;
  }
  return room.turn == room.you && has_board ? Stage::my_turn : Stage::their_turn;
}

}  // namespace

bool CueFollower::take(std::string_view cue, Standing& standing) {
  has_seat_back_ = has_seat_back_ || cue == cue::key_found_seat;
  const auto room = reader_->take(cue);
  if (!room) {
    return false;
  }
  if (room->phase == RoomState::Phase::waiting) {
    standing.board.reset();
  }
  standing.stage = stage_in(*room, standing.board.has_value());
  standing.room = room;
  return true;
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
