// Who is in a room, and in what role: coming, going and sitting out.

#include <fmt/format.h>

#include <algorithm>

#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace hangman {

using lobby::Seat;

/// Sets the phase and the clock that go with `role`. Only the turn's clock is set elsewhere.
void Room::assign(Participant& member, Role role) {
  const auto idle_until = is_idle(member.role) ? member.deadline().due() : std::nullopt;
  member.role = role;
  member.has_only_arrived = false;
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

// A newcomer knows what their `predecessor` knew: the connection that they replace, or that had
// their key. But seats can be cleared away and keys lost, so a newcomer with the setter's name is
// taken for the setter too, unless the setter's own connection answered their ping. In doubt, a
// newcomer watches one word: that costs less than a setter who guesses their own.
void Room::recognise_a_setter(const Participant& newcomer, lobby::ConnectionId predecessor) {
  const Start& request = newcomer.request;
  const bool is_known_by_name =
      !request.room.empty() || (!request.name.empty() && request.name_finds_seat);
  const bool has_own_past = newcomer.came_by_key && predecessor != 0;
  const auto check = [&](SetWord& word) {
    const bool may_be_setter = is_known_by_name && !has_own_past &&
                               text::is_same_name(request.name, word.setter_name) &&
                               std::ranges::count(newcomer.live_namesakes, word.known_to[0]) == 0;
    if (may_be_setter || word.is_known_to(predecessor)) {
      word.known_to.push_back(newcomer.id());
    }
  };
  std::ranges::for_each(dealer_.set_words, check);
  if (set_word() != nullptr && (is_playing() || has_own_past)) {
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
        belongings != nullptr ? belongings->dealer.chosen_list : text::lower(member.request.list);
  }
  if (belongings != nullptr) {
    take_in(*belongings, member);
  }
  for (const Participant* each : members()) {
    recognise_a_setter(*each, 0);
  }
  member.role = knows_the_word(member) ? Role::setting : Role::ready;
  member.is_typing = false;
  member.narrator().seated();
}

/// A round that is under way here goes on, since its player has waited the longer.
void Room::take_in(const Belongings& belongings, const Participant& owner) {
  const std::vector<SetWord>& words = belongings.dealer.set_words;
  dealer_.set_words.insert(dealer_.set_words.end(), words.begin(), words.end());
  dealer_.deck.discard_those_of(belongings.dealer.deck);
  if (round().words.empty() || (round().is_over() && belongings.rounds.record().is_under_way())) {
    round_keeper_ = belongings.rounds;
    round_keeper_.swap_names(belongings.label, owner.seat()->label());
  }
}

Belongings Room::belongings_of(const Participant& player, const Seat& seat) const {
  Belongings belongings{dealer_, round_keeper_, seat.label()};
  std::erase_if(belongings.dealer.set_words,
                [&seat](const SetWord& word) { return !word.is_known_to(seat.last_holder); });
  for (SetWord& word : belongings.dealer.set_words) {
    word.known_to.push_back(player.id());
  }
  if (!player.request.list.empty()) {
    belongings.dealer.chosen_list = text::lower(player.request.list);
  }
  return belongings;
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
  const bool is_back = !take.is_new && text::is_same_name(take.seat.name, member.request.name);
  const lobby::ConnectionId predecessor =
      stale != nullptr || member.came_by_key ? take.seat.last_holder : 0;
  lobby().sit(member, take.seat, member.request.name, member.came_by_key);
  lobby().report(lobby::event::Seated{game().name(), member.id(), is_back});
  recognise_a_setter(member, predecessor);
  if (member.wants_more_words() && !member.request.takes_short_rounds) {
    round_keeper_.set_length(words_in_a_round);
  }
  member.narrator().seated();

  if (member.came_by_key && stale == nullptr && !is_playing() && !member.wants_more_words()) {
    send_away(member);  // their one word has ended, as they have just been told
    return;
  }
  const bool inherits_role = stale != nullptr &&
                             (member.wants_more_words() || !is_idle(stale->role)) &&
                             knows_the_word(member) == knows_the_word(*stale);
  if (inherits_role) {
    member.role = stale->role;  // and the lobby has kept the phase and the clock
    member.has_only_arrived = stale->has_only_arrived;
  } else if (knows_the_word(member)) {
    assign(member, Role::setting);
    turn_ = turn_ == &take.seat ? nullptr : turn_;
  } else if (is_playing()) {
    assign(member, Role::guessing);
  } else {
    const bool must_say_ready = (is_back || member.request.is_bot) && member.wants_more_words();
    assign(member, must_say_ready ? Role::undecided : Role::ready);
    member.has_only_arrived = !must_say_ready;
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
    remark_on(join.member, phrase::you_are_ready, "is ready");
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
  if (turn_ == &seat && is_kept()) {
    word_->stopped_turn = turn_;
    word_->turn_time_used += lobby().now() - skip_clock_.turn_began();
  }
  turn_ = turn_ == &seat ? nullptr : turn_;
  if (headcount() == 0) {
    deadline_.cancel();
    countdown_.set(Countdown::Mode::stopped);
    if (is_playing() && !is_kept()) {
      report_end(member.id(), "abandoned");
    }
  }
}

void Room::given_up() {
  if (is_playing()) {
    report_end(seats().front().last_holder, "abandoned");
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

void Room::send_away(Participant& member) {
  member.narrator().catch_up();
  member.narrator().farewell("");
  lobby().remove(member, lobby::Departure::game_over);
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
    send_away(*member);
  }
  for (const Seat* seat : given_up) {
    tell_all(&Narrator::left, *seat);
  }
  if (!given_up.empty()) {
    clear_empty_seats(lobby().now());
  }
  if (lobby().is_draining()) {
    for (Participant* member : members()) {
      lobby().dismiss(*member, lobby::Departure::shutdown);
    }
  }
}

void Room::clear_empty_seats(lobby::TimePoint then) {
  last_turn_ = last_turn_ != nullptr && last_turn_->player != nullptr ? last_turn_ : nullptr;
  lobby().rooms().remove_empty_seats(*this, then);
}

}  // namespace hangman
