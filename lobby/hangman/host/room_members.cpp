// Who is in a room, and in what role: coming, going and sitting out.

#include <fmt/format.h>

#include <algorithm>

#include "lobby/hangman/host/room.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"

namespace hangman {

using lobby::Seat;

/// Sets the phase and the clock that go with `role`. Only the turn's clock is set elsewhere.
void Room::assign(Participant& member, Role role) {
  const auto idle_until = is_idle(member.role) ? member.deadline().due() : std::nullopt;
  member.role = role;
  if (!has_begun()) {
    return;  // the wait for a partner goes on
  }
  lobby().set_phase(member, is_playing() ? lobby::Phase::playing : lobby::Phase::resting);
  if (is_idle(role) && idle_until) {
    member.deadline().set(idle_until);
  } else if (is_idle(role) || (role == Role::setting && !is_playing())) {
    lobby().start_clock(member, lobby().limits().partner_timeout);
  }
}

/// Whether the member set the word in play or, between words, the next.
bool Room::knows_the_word(const Participant& member) const {
  const SetWord* word = is_playing() ? set_word() : next_word();
  return word != nullptr && word->is_known_to(member.id());
}

// Seats can be cleared away and given out again, so a setter is known by their name. A newcomer
// with that name is taken for the setter, unless the setter's own connection answered their ping.
// In doubt, a newcomer watches one word: that costs less than a setter who guesses their own.
void Room::recognise_a_setter(const Participant& newcomer, const Participant* replaced) {
  const Start& request = newcomer.request;
  const bool can_come_back = !request.name.empty() || !request.room.empty();
  const auto check = [&](SetWord& word) {
    const bool may_be_setter = can_come_back && request.name == word.setter_name &&
                               std::ranges::count(newcomer.live_namesakes, word.known_to[0]) == 0;
    if (may_be_setter || (replaced != nullptr && word.is_known_to(replaced->id()))) {
      word.known_to.push_back(newcomer.id());
    }
  };
  std::ranges::for_each(dealer_.set_words, check);
  if (is_playing() && word_->set_word) {
    check(*word_->set_word);
  }
}

/// Takes in the list and the words of the first or second member. The first one's list holds. If
/// they named none, the second's replaces the mix, and one brought from another room the default.
void Room::settle_in(Participant& member, const Belongings* belongings) {
  const bool is_first = headcount() == 1;
  if (dealer_.chosen_list.empty() &&
      (is_first || (is_lasting_ && (dealer_.prefers_mix || belongings != nullptr)))) {
    dealer_.chosen_list =
        belongings != nullptr ? belongings->list : text::lower(member.request.list);
  }
  if (belongings != nullptr) {
    dealer_.set_words.insert(dealer_.set_words.end(), belongings->words.begin(),
                             belongings->words.end());
  }
  for (const Participant* each : members()) {
    recognise_a_setter(*each, nullptr);
  }
  member.role = knows_the_word(member) ? Role::setting : Role::ready;
  member.is_typing = false;
  member.narrator().seated();
}

void Room::on(const change::Wait& wait) {
  settle_in(wait.member, wait.belongings);
  wait.member.narrator().waiting();
}

void Room::on(const change::Begin& begin) {
  is_lasting_ = std::ranges::all_of(members(), &Participant::knows_lasting_rooms);
  settle_in(begin.member, begin.belongings);
  if (!is_lasting_) {
    dealer_.set_words.clear();
    last_turn_ = nullptr;
    for (Participant* member : members()) {
      member->role = Role::ready;
    }
  }
  drop_a_word_that_nobody_may_guess();
  begin_word();
}

void Room::on(const change::TakeSeat& take) {
  Participant& member = take.member;
  const Participant* stale = participant_at(take.seat);
  const bool is_back = !take.is_new && take.seat.name == member.request.name;
  lobby().sit(member, take.seat, member.request.name);
  lobby().report(lobby::event::Seated{game().name(), member.id(), is_back});
  recognise_a_setter(member, stale);
  member.narrator().seated();

  const bool inherits_role = stale != nullptr &&
                             (member.wants_more_words() || !is_idle(stale->role)) &&
                             knows_the_word(member) == knows_the_word(*stale);
  if (inherits_role) {
    member.role = stale->role;  // and the lobby has kept the phase and the clock
  } else if (knows_the_word(member)) {
    assign(member, Role::setting);
    turn_ = turn_ == &take.seat ? nullptr : turn_;
  } else if (is_playing()) {
    assign(member, Role::guessing);
  } else {
    const bool must_say_ready = (is_back || member.request.is_bot) && member.wants_more_words();
    assign(member, must_say_ready ? Role::undecided : Role::ready);
  }
  for (Participant* other : members()) {
    if (other != &member) {
      other->narrator().arrived(take.seat, is_back);
    }
  }
  welcome(member);
}

void Room::welcome(Participant& member) {
  if (!is_playing()) {
    if (member.role == Role::ready) {
      member.narrator().waiting();
    }
    consider_next_word();
    return;
  }
  member.narrator().word_began();
  for (const Seat& seat : seats()) {
    if (seat.player == nullptr && seat.is_shown) {
      member.narrator().left(seat);
    }
  }
  if (turn_ == nullptr) {
    pass_turn();
  } else {
    member.narrator().turn_passed();
  }
}

void Room::on(const change::JoinIn& join) {
  assign(join.member, is_playing() ? Role::guessing : Role::ready);
  join.member.is_typing = false;
  if (is_playing()) {
    remark_on(join.member, "You are in again", "is in again");
    if (turn_ == nullptr) {
      pass_turn();
    }
  } else if (!is_solo_) {
    remark_on(join.member, "You are ready", "is ready");
  }
  consider_next_word();
}

void Room::on(const change::EndTurn& end) {
  Participant& slow = *participant_at(*turn_);
  assign(slow, Role::watching);
  if (end.skipped_by != nullptr) {
    const std::string skipper = end.skipped_by->seat()->label();
    remark_on(slow, fmt::format("{} skipped your turn, so you are watching", skipper),
              fmt::format("was skipped by {}, and is watching", skipper));
  } else {
    remark_on(slow, "Your turn ran out, so you are watching", "ran out of time, and is watching");
  }
  pass_turn();
}

void Room::leave_quietly(const Participant& member, const Seat& seat) {
  turn_ = turn_ == &seat ? nullptr : turn_;
  if (headcount() == 0) {
    deadline_.cancel();
    if (is_playing()) {
      report_end(member.id(), "abandoned");
    }
  }
}

void Room::on(const change::Leave& leave) {
  const bool had_turn = turn_ == &leave.seat;
  leave_quietly(leave.member, leave.seat);
  if (headcount() == 0) {
    return;
  }
  tell_all(&Narrator::left, leave.seat);
  if (had_turn) {
    pass_turn();
  }
  consider_next_word();
}

/// After a word, removes those who came for only one, or everyone if the server is shutting down.
void Room::send_away_those_who_are_done() {
  std::vector<Participant*> done;
  for (Participant* member : members()) {
    if (!has_more_words_for(*member)) {
      done.push_back(member);
    }
    if (!has_more_words_for(*member) || lobby().is_draining()) {
      member->narrator().catch_up();  // they will be gone when the state goes out
    }
  }
  std::vector<const Seat*> given_up;
  for (Participant* member : done) {
    given_up.push_back(member->seat());
    member->narrator().farewell("");
    lobby().remove(*member, lobby::Departure::game_over);
  }
  for (const Seat* seat : given_up) {
    tell_all(&Narrator::left, *seat);
  }
  if (!given_up.empty()) {
    clear_empty_seats();
  }
  if (lobby().is_draining()) {
    for (Participant* member : members()) {
      lobby().dismiss(*member, lobby::Departure::shutdown);
    }
  }
}

void Room::clear_empty_seats() {
  last_turn_ = last_turn_ != nullptr && last_turn_->player != nullptr ? last_turn_ : nullptr;
  lobby().rooms().remove_empty_seats(*this);
}

}  // namespace hangman
