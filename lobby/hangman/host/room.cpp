// Who is in a room: coming, going and timing out. What they play is in room_play.cpp.

#include "lobby/hangman/host/room.hpp"

#include <algorithm>
#include <utility>

#include "lobby/lobby.hpp"

namespace hangman {

using lobby::Seat;

Room::Room(Game& game, const Start& request)
    : lobby::Room{game, request.room},
      is_solo_{!request.two_players},
      rules_{game.rules()},
      next_list_{list_or_default(*rules_, request.list).name},
      deadline_{game.lobby().agenda(), [this] { on_deadline(); }} {}

std::vector<Session*> Room::members() const {
  std::vector<Session*> present;
  for (const Seat& seat : seats()) {
    if (seat.player != nullptr) {
      present.push_back(session_at(seat));
    }
  }
  return present;
}

std::string_view Room::revealed_word() const {
  const bool revealed = has_begun() && !is_playing_ && !match_->won() && rules_->reveal_word;
  return revealed ? match_->spelling() : std::string_view{};
}

bool Room::has_word_from_another(const Session& member) const {
  return next_word_ && setter_ != member.seat();
}

RoomState Room::state_for(const Session& member) const {
  const auto time_left = [this](const lobby::Deadline& deadline) -> RoomState::TimeLeft {
    const auto due = deadline.due();
    return due ? std::optional{std::chrono::ceil<std::chrono::milliseconds>(*due - lobby().now())}
               : std::nullopt;
  };
  RoomState state;
  for (const Seat& seat : seats()) {
    const Session* seated = session_at(seat);
    state.members.push_back(
        {seat.number, seated != nullptr ? seated->role : Role::away, name_at(seat)});
  }
  state.you = member.seat()->number;
  state.heard = member.messages_heard();
  state.lasts = lasts_for(member);
  state.list = is_playing_ ? list() : next_list_;
  state.setter = set_by_;
  state.won = won_;
  state.lost = lost_;
  state.room_clock = time_left(deadline_);
  if (turn_ != nullptr) {
    state.turn = turn_->number;
    state.turn_clock = time_left(turn_->player->deadline());
  }
  if (turn_ != member.seat()) {
    state.idle_clock = time_left(member.deadline());
  }
  if (match_) {
    state.phase = is_playing_ ? RoomState::Phase::playing : RoomState::Phase::resting;
    state.max_misses = match_->max_misses();
    state.clue = match_->clue();
    state.revealed_word = revealed_word();
    if (match_->over()) {
      state.outcome = match_->won() ? Outcome::won : Outcome::lost;
    }
  }
  return state;
}

void Room::remark_on(const Session& member, std::string_view to_them, std::string_view to_others) {
  for (Session* each : members()) {
    each->narrator().remark(each == &member
                                ? std::string{to_them}
                                : name_at(*member.seat()).append(" ").append(to_others));
  }
}

/// Sets the phase and the clock that go with `role`. Only the turn's clock is set elsewhere.
void Room::assign(Session& member, Role role) {
  const auto idle_until = is_idle(member.role) ? member.deadline().due() : std::nullopt;
  member.role = role;
  lobby().set_phase(member, is_playing_ ? lobby::Phase::playing : lobby::Phase::resting);
  if (is_idle(role) && idle_until) {
    member.deadline().set(idle_until);
  } else if (is_idle(role) || (role == Role::setting && !is_playing_)) {
    lobby().start_clock(member, lobby().limits().partner_timeout);
  }
}

void Room::wait_with(Session& member) {
  member.role = Role::ready;
  member.note_seated();
  member.narrator().waiting();
  tell_all(&Narrator::catch_up);
}

void Room::begin_with(Session& member) {
  member.role = Role::ready;
  member.note_seated();
  lasts_ = std::ranges::all_of(members(), &Session::is_current);
  if (!lasts_) {
    next_word_.reset();
    last_turn_ = nullptr;
    for (Session* each : members()) {
      each->role = Role::ready;
    }
  }
  begin_word();
  tell_all(&Narrator::catch_up);
}

void Room::take(Session& player, Seat& seat, bool is_new_seat) {
  const Session* stale = session_at(seat);
  const bool is_back = !is_new_seat && seat.name == player.request().name;
  lobby().sit(player, seat, player.request().name);
  lobby().report(lobby::event::Seated{game().name(), player.id(), is_back});
  player.note_seated();
  if (stale != nullptr && (!has_begun() || player.stays() || !is_idle(stale->role))) {
    player.role = stale->role;  // and the lobby has kept the phase and the clock
  } else if (&seat == setter_) {
    assign(player, Role::setting);
  } else if (is_playing_) {
    assign(player, Role::guessing);
  } else {
    assign(player, is_back && player.stays() ? Role::undecided : Role::ready);
  }
  for (Session* member : members()) {
    if (member != &player) {
      member->narrator().arrived(seat, is_back);
    }
  }
  welcome(player);
  tell_all(&Narrator::catch_up);
}

void Room::welcome(Session& player) {
  if (!is_playing_) {
    if (player.role == Role::ready) {
      player.narrator().waiting();
    }
    consider_next_word();
    return;
  }
  player.narrator().word_began();
  for (const Seat& seat : seats()) {
    if (seat.player == nullptr) {
      player.narrator().left(seat);
    }
  }
  if (turn_ == nullptr) {
    pass_turn();
  } else {
    player.narrator().turn_passed();
  }
}

void Room::carry_on_without(const Seat& seat, lobby::ConnectionId id, lobby::Departure reason) {
  const bool had_turn = turn_ == &seat;
  turn_ = had_turn ? nullptr : turn_;
  if (headcount() == 0) {
    if (is_playing_) {
      report_end(id, "abandoned");
    }
    deadline_.cancel();
    return;
  }
  if (reason == lobby::Departure::shutdown) {
    return;  // the others are about to go too
  }
  tell_all(&Narrator::left, seat);
  if (had_turn) {
    pass_turn();
  }
  consider_next_word();
  tell_all(&Narrator::catch_up);
}

void Room::time_out(Session& member) {
  const auto is_another_playing = [&member](const Session* other) {
    return other != &member && !is_idle(other->role);
  };
  if (turn_ != member.seat()) {
    lobby().dismiss(member, lobby::Departure::idle_timeout);
  } else if (!lasts_for(member) || std::ranges::none_of(members(), is_another_playing)) {
    lobby().dismiss(member, lobby::Departure::turn_timeout);
  } else {
    assign(member, Role::watching);
    remark_on(member, "Your turn ran out, so you are watching", "ran out of time, and is watching");
    pass_turn();
    tell_all(&Narrator::catch_up);
  }
}

void Room::clear_empty_seats() {
  for (const Seat** mark : {&setter_, &last_turn_}) {
    *mark = *mark != nullptr && (*mark)->player != nullptr ? *mark : nullptr;
  }
  seats().remove_if([](const Seat& seat) { return seat.player == nullptr; });
}

}  // namespace hangman
