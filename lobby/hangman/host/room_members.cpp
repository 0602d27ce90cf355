// Who is in a room, and in what role: coming, going and sitting out.

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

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
  return word != nullptr && word->is_known_to(member.identity());
}

// A key dies with its program, so a newcomer who has the name of a setter who is not here may be
// that setter. In doubt they watch one word: that costs less than a setter who guesses their own.
void Room::recognise_a_setter(const Participant& newcomer) {
  const auto check = [&](SetWord& word) {
    const bool setter_is_here = std::ranges::any_of(seats(), [&word](const Seat& seat) {
      return seat.is_linked() && seat.owner == word.known_to.front();
    });
    if (!setter_is_here && text::is_same_name(newcomer.request.name, word.setter_name)) {
      word.known_to.push_back(newcomer.identity());
    }
  };
  std::ranges::for_each(dealer_.set_words, check);
  if (set_word() != nullptr && is_playing()) {
    check(*word_->set_word);
  }
}

/// Takes in the choices and the words of someone who comes before the first word. The first list or
/// level that is named holds, but a plain client that came first keeps the default list.
void Room::settle_in(Participant& member, const Belongings* belongings) {
  is_lasting_ = is_lasting_ && member.request.extended;
  if (dealer_.chosen_list.empty() && is_lasting_) {
    const bool brings_list = member.request.list.empty() && belongings != nullptr;
    dealer_.chosen_list =
        brings_list ? belongings->dealer.chosen_list : text::lower(member.request.list);
  }
  if (!dealer_.chosen_level) {
    const bool brings_level = !member.request.level && belongings != nullptr;
    dealer_.chosen_level = brings_level ? belongings->dealer.chosen_level : member.request.level;
  }
  if (belongings != nullptr) {
    take_in(*belongings, member);
  }
  round_keeper_.set_level(next_level());
}

void Room::on(const change::SetOpen& set) {
  lobby().rooms().set_open(*this, set.is_open);
  const std::string_view news =
      set.is_open ? "opened the room: anyone can see its code and your names in the lobby, and join"
                  : "closed the room: the lobby does not show it, but its code still admits anyone";
  remark_on(set.member, std::string{"You "}.append(news), news);
}

/// A round that is under way here goes on, since its player has waited the longer.
void Room::take_in(const Belongings& belongings, const Participant& owner) {
  std::ranges::copy_if(
      belongings.dealer.set_words, std::back_inserter(dealer_.set_words),
      [&owner](const SetWord& word) { return word.is_known_to(owner.identity()); });
  dealer_.deck.discard_those_of(belongings.dealer.deck);
  if (round().words.empty() || (round().is_over() && belongings.rounds.record().is_under_way())) {
    round_keeper_ = belongings.rounds;
    round_keeper_.swap_labels(belongings.label, owner.seat()->label());
  }
}

void Room::queue_again(Participant& member) {
  member.queue_again(
      {dealer_, round_keeper_, member.seat()->label(), chat_of(*member.seat()).mailbox});
}

void Room::on(const change::Arrive& arrive) {
  Participant& member = arrive.member;
  clear_empty_seats();
  lobby().sit(member, add_seat(member.request.name));
  if (!member.request.key.empty()) {
    lobby().rooms().give_key(*member.seat(), member.listed_key());
  }
  if (!member.request.key.empty() && !is_solo_) {
    chat_of(*member.seat()).mailbox = arrive.belongings != nullptr
                                          ? arrive.belongings->mailbox
                                          : Mailbox{member.request.chat_seen.value_or(0)};
  }
  member.is_typing = false;
  member.narrator().seated();
  recognise_a_setter(member);
  if (!has_begun()) {
    settle_in(member, arrive.belongings);
    begin_or_wait(member);
    return;
  }
  lobby().report(lobby::event::Seated{game().name(), member.id(), false});
  if (knows_the_word(member)) {
    assign(member, Role::setting);
  } else if (is_playing()) {
    assign(member, Role::guessing);
  } else if (member.request.is_bot && member.request.stay) {
    assign(member, Role::undecided);  // a bot is ready only when a person is
  } else {
    assign(member, Role::ready);
    member.has_only_arrived = true;
  }
  welcome(member, "has joined");
}

void Room::begin_or_wait(Participant& member) {
  member.role = knows_the_word(member) ? Role::setting : Role::ready;
  const auto partner = std::ranges::find_if(
      seats(), [&member](const Seat& seat) { return seat.is_linked() && &seat != member.seat(); });
  if (partner != seats().end()) {
    lobby().report(
        lobby::event::Paired{game().name(), partner->last_holder, member.id(), !code().empty()});
  } else if (!is_solo_) {
    if (member.phase() != lobby::Phase::waiting) {
      lobby().await_partner(member);
    }
    member.narrator().waiting();
    return;
  }
  if (code().empty() && !is_solo_) {
    lobby().rooms().unlist(*this);
  }
  if (!is_lasting_) {
    dealer_.set_words.clear();
  }
  drop_a_word_that_nobody_may_guess();
  begin_word();
}

void Room::on(const change::Return& back) {
  Participant& member = back.member;
  const Participant* stale = participant_at(back.seat);
  lobby().sit(member, back.seat);
  lobby().report(lobby::event::Seated{game().name(), member.id(), true});
  take_label_back(back.seat);
  member.narrator().seated();
  deliver_missed_chat(member);
  if (!has_begun() && lobby().rooms().find(game(), code()) != this) {
    queue_again(member);  // the queue has gone on without this room
    return;
  }
  if (!has_begun()) {
    member.is_typing = stale != nullptr && stale->is_typing;
    begin_or_wait(member);
    return;
  }
  if (stale == nullptr && !is_playing() && !member.request.stay) {
    send_away(member);  // their one word has ended, as they have just been told
    return;
  }
  if (stale != nullptr && (member.request.stay || !is_idle(stale->role))) {
    member.role = stale->role;  // and the lobby has kept the phase and the clock
    member.is_typing = stale->is_typing;
    member.has_only_arrived = stale->has_only_arrived;
  } else if (knows_the_word(member)) {
    assign(member, Role::setting);
  } else if (is_playing()) {
    assign(member, Role::guessing);
  } else {
    assign(member, member.request.stay ? Role::undecided : Role::ready);
  }
  welcome(member, "is back");
}

void Room::deliver_missed_chat(Participant& member) {
  const auto [not_kept, lines] =
      chat_of(*member.seat()).mailbox.take_missed(member.request.chat_seen);
  if (not_kept > 0) {
    member.notify(fmt::format("Only the last {} lines of chat were kept for you", lines.size()));
  }
  for (const std::string& line : lines) {
    member.tell(line);
  }
}

/// Whoever has had the seat's label since is another player after all, and gets one of their own.
void Room::take_label_back(const Seat& seat) {
  const auto is_seen = [this](const std::string& label) {
    return round_keeper_.has_label(label) ||
           std::ranges::any_of(seats(), [&label](const Seat& each) {
             return text::is_same_name(each.label(), label);
           });
  };
  const auto has_borrowed_it = [&seat](const Seat& each) {
    return each.owner > seat.owner && text::is_same_name(each.label(), seat.label());
  };
  Seat other = seat;
  if (const auto borrower = std::ranges::find_if(seats(), has_borrowed_it);
      seat.name.empty() && borrower != seats().end()) {
    other.namesake = borrower->number;
  }
  while (is_seen(other.label())) {
    ++other.namesake;
  }
  for (Seat& each : seats()) {
    each.namesake = has_borrowed_it(each) ? other.namesake : each.namesake;
  }
  round_keeper_.swap_labels(seat.label(), other.label(), seat.owner);
}

void Room::on(const change::CutOff& cut) {
  if (code().empty()) {
    lobby().rooms().unlist(*this);  // so that nobody in the queue is paired with a dead link
  }
  tell_the_others(cut.member, "has lost the connection");
}

void Room::welcome(Participant& member, std::string_view news) {
  tell_the_others(member, news);
  if (!is_playing()) {
    if (member.role == Role::ready) {
      member.narrator().waiting();
    }
    consider_next_word();
    return;
  }
  member.narrator().word_began();
  for (const Seat& seat : seats()) {
    if (seat.player == nullptr && !has_stand_in(seat)) {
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
  if (!has_stand_in(leave.seat)) {
    tell_all(&Narrator::left, leave.seat);
  }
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
    clear_empty_seats();
  }
  if (lobby().is_draining()) {
    for (Participant* member : members()) {
      lobby().dismiss(*member, lobby::Departure::shutdown);
    }
  }
}

/// Forgets the seats of those who have left, and are not awaited.
void Room::clear_empty_seats() {
  const Seat* before = nullptr;
  for (auto seat = seats().begin(); seat != seats().end();) {
    if (seat->player != nullptr || seat->awaited_until > lobby().now()) {
      before = &*seat++;
      continue;
    }
    last_turn_ = last_turn_ == &*seat ? before : last_turn_;
    if (word_ && word_->stopped_turn == &*seat) {
      word_->stopped_turn = nullptr;
    }
    lobby().rooms().forget_key(*seat);
    seat = seats().erase(seat);
  }
}

}  // namespace hangman
