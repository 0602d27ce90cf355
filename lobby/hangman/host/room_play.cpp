// What a room plays: its words, from the first member being ready to the last guess.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/host/seating.hpp"
#include "lobby/lobby.hpp"

namespace hangman {
namespace {

using lobby::Seat;

/// From the first member being ready to the next word.
constexpr std::chrono::seconds countdown{20};

/// How long a word that nobody is guessing waits for someone to join in or come back.
constexpr std::chrono::seconds pause_limit{30};

}  // namespace

bool Room::guess(Session& member, std::string_view letter) {
  const Match::Events events = match_->guess(letter);
  if (!events.empty()) {
    follow(member, events);
  }
  return !events.empty();
}

void Room::solve(Session& member, std::string_view attempt) {
  follow(member, match_->solve(attempt));
}

void Room::follow(Session& member, const Match::Events& events) {
  for (const auto& each : events) {
    if (const auto* guessed = std::get_if<event::Guessed>(&each)) {
      tell_all(&Narrator::guessed, *member.seat(), *guessed);
    } else if (std::holds_alternative<event::ClueShown>(each)) {
      tell_all(&Narrator::remark, fmt::format("Clue: {}", match_->clue()));
    } else if (std::holds_alternative<event::TurnPassed>(each)) {
      member.deadline().cancel();
      pass_turn();
    } else {
      end_word(member.id());
    }
  }
  tell_all(&Narrator::catch_up);
}

bool Room::show_clue(const Session& member) {
  if (!match_->show_clue()) {
    return false;
  }
  remark_on(member, "You asked for the clue", "asked for the clue");
  tell_all(&Narrator::remark, fmt::format("Clue: {}", match_->clue()));
  tell_all(&Narrator::catch_up);
  return true;
}

void Room::join_in(Session& member) {
  assign(member, is_playing_ ? Role::guessing : Role::ready);
  if (is_playing_) {
    remark_on(member, "You are in again", "is in again");
    if (turn_ == nullptr) {
      pass_turn();
    }
  } else if (!is_solo_) {
    remark_on(member, "You are ready", "is ready");
  }
  consider_next_word();
  tell_all(&Narrator::catch_up);
}

void Room::set_word(Session& member, Word word) {
  next_word_ = std::make_unique<Word>(std::move(word));
  setter_ = member.seat();
  setter_name_ = name_at(*setter_);
  if (has_begun()) {
    assign(member, Role::setting);
  } else {
    member.role = Role::setting;  // and still waiting for a partner
  }
  remark_on(member, "Your word is next, and you will watch", "has set the next word, and is ready");
  consider_next_word();
  tell_all(&Narrator::catch_up);
}

void Room::choose_list(const Session& member, const std::string& name) {
  next_list_ = name;
  remark_on(member, "The next word comes from the list " + name,
            fmt::format("chose the list {} for the next word", name));
  tell_all(&Narrator::catch_up);
}

// Those who watched the last word are not waited for: they may well have walked away.
void Room::consider_next_word() {
  if (is_playing_ || !has_begun() || headcount() == 0) {
    return;
  }
  const std::vector<Session*> present = members();
  const auto any_is = [&present](Role role) {
    return std::ranges::find(present, role, &Session::role) != present.end();
  };
  if (!any_is(Role::ready) && !any_is(Role::setting)) {
    deadline_.cancel();
    countdown_is_over_ = false;
  } else if (present.size() == 1 && !is_solo_ && code().empty()) {
    Session& alone = *present.front();  // who asked for whoever comes, and so queues again
    deadline_.cancel();
    lobby().await_start(alone);
    find_a_seat(alone);
  } else if (any_is(Role::ready) && (countdown_is_over_ || !any_is(Role::undecided))) {
    begin_word();
  } else if (!countdown_is_over_ && !deadline_.due()) {
    deadline_.set(lobby().now() + countdown);
  }
}

void Room::on_deadline() {
  if (is_playing_) {
    tell_all(&Narrator::remark, "Nobody is guessing, so this word is over");
    end_word(members().front()->id());
  } else {
    countdown_is_over_ = true;
    consider_next_word();
  }
  tell_all(&Narrator::catch_up);
}

Word Room::draw_word() {
  const NamedList& list = list_or_default(*rules_, next_list_);
  list_ = &list;
  next_list_ = list.name;
  if (next_word_) {
    return *std::exchange(next_word_, nullptr);
  }
  setter_ = nullptr;
  setter_name_.clear();
  if (lasts_) {
    return deck_.deal(list.words, match_ ? match_->spelling() : "", lobby().random());
  }
  return {list.words.at(list.a_to_z.at(lobby().random().below(list.a_to_z.size()))).spelling};
}

void Room::begin_word() {
  rules_ = static_cast<const Game&>(game()).rules();
  turn_timeout_ = lobby().limits().turn_timeout;
  match_.emplace(draw_word(), rules_->max_misses);
  set_by_ = setter_ != nullptr ? setter_->number : 0;
  if (!setter_name_.empty()) {
    match_->show_clue();
  }
  is_playing_ = true;
  countdown_is_over_ = false;
  for (Session* member : members()) {
    const Role part = member->role == Role::setting ? Role::setting : Role::guessing;
    assign(*member, is_idle(member->role) ? Role::watching : part);
    member->commands = {};
  }
  tell_all(&Narrator::word_began);
  for (const Session* member : members()) {
    if (member->role == Role::watching) {
      remark_on(*member, "You were not ready, so you are watching", "is watching");
    }
  }
  pass_turn();
}

/// To the next seat with a guesser, going round from the last one that had the turn.
void Room::pass_turn() {
  turn_ = nullptr;
  bool is_past_the_last = last_turn_ == nullptr;
  for (int lap = 0; lap < 2; ++lap) {
    for (const Seat& seat : seats()) {
      if (turn_ == nullptr && is_past_the_last && seat.player != nullptr &&
          session_at(seat)->role == Role::guessing) {
        turn_ = &seat;
      }
      is_past_the_last = is_past_the_last || &seat == last_turn_;
    }
  }
  if (turn_ != nullptr) {
    last_turn_ = turn_;
    deadline_.cancel();
    lobby().start_clock(*turn_->player, turn_timeout_);
  } else if (!deadline_.due()) {
    deadline_.set(lobby().now() + pause_limit);
  }
  tell_all(&Narrator::turn_passed);
}

void Room::report_end(lobby::ConnectionId last_to_act, std::string_view outcome) {
  const std::string_view shared = seats().size() > 2 ? "room" : "pair";
  lobby().report(
      lobby::event::GameEnded{game().name(), last_to_act, is_solo_ ? "solo" : shared, outcome});
}

void Room::end_word(lobby::ConnectionId last_to_act) {
  is_playing_ = false;
  turn_ = setter_ = nullptr;
  won_ += match_->won() ? 1 : 0;
  lost_ += match_->lost() ? 1 : 0;
  const std::string_view result = match_->won() ? "won" : "lost";
  report_end(last_to_act, match_->over() ? result : "abandoned");
  tell_all(&Narrator::word_ended);

  for (Session* member : members()) {
    assign(*member, member->role == Role::watching ? Role::watching : Role::undecided);
  }
  tell_all(&Narrator::catch_up);

  std::vector<const Seat*> given_up;
  for (Session* member : members()) {
    if (!lasts_for(*member)) {
      given_up.push_back(member->seat());
      member->narrator().farewell("");
      lobby().remove(*member, lobby::Departure::game_over);
    }
  }
  if (headcount() > 0) {
    deck_.discard(match_->spelling());
  }
  for (const Seat* seat : given_up) {
    tell_all(&Narrator::left, *seat);
  }
  if (!given_up.empty()) {
    clear_empty_seats();
  }
  if (lobby().is_draining()) {
    for (Session* member : members()) {
      lobby().dismiss(*member, lobby::Departure::shutdown);
    }
  }
}

}  // namespace hangman
