#include "lobby/hangman/host/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "lobby/hangman/host/seating.hpp"
#include "lobby/lobby.hpp"

namespace hangman {
namespace {

using lobby::Seat;

/// From the first member being ready to the next word.
constexpr std::chrono::seconds countdown{20};

/// How long a word that nobody is guessing waits for someone to join in or come back.
constexpr std::chrono::seconds pause_limit{30};

bool is_idle(Role role) { return role == Role::watching || role == Role::undecided; }

}  // namespace

template <typename... Parameters, typename... Arguments>
void Room::tell_all(void (Narrator::*news)(Parameters...), const Arguments&... arguments) {
  for (const Seat& seat : seats()) {
    if (Session* member = session_at(seat)) {
      (member->narrator().*news)(arguments...);
    }
  }
}

Room::Room(Game& game, const Start& request)
    : lobby::Room{game, request.room},
      game_{game},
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
  state.list = is_playing_ ? list_ : next_list_;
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
  lobby().report(lobby::event::Seated{game_.name(), player.id(), is_back});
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
  list_ = next_list_ = list.name;
  if (next_word_) {
    return *std::exchange(next_word_, nullptr);
  }
  setter_ = nullptr;
  setter_name_.clear();
  if (lasts_) {
    return deck_.deal(list.words, lobby().random());
  }
  return {list.words.at(list.a_to_z.at(lobby().random().below(list.a_to_z.size()))).spelling};
}

void Room::begin_word() {
  rules_ = game_.rules();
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
      lobby::event::GameEnded{game_.name(), last_to_act, is_solo_ ? "solo" : shared, outcome});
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
