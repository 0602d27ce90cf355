// What a room plays: its words, from the break before each to the last guess.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "lobby/hangman/host/room.hpp"
#include "lobby/hangman/phrases.hpp"
#include "lobby/lobby.hpp"

namespace hangman {
namespace {

using lobby::Seat;

/// How long a word that nobody is guessing waits for someone to join in, unless one is awaited.
constexpr std::chrono::seconds pause_limit{30};

/// How long a partner from the queue who has dropped is waited for. It is less than a room is kept
/// for, since a stranger who closes their terminal looks just the same.
constexpr std::chrono::seconds wait_for_a_stranger{30};

void stop_typing(const std::vector<Participant*>& members) {
  for (Participant* member : members) {
    member->is_typing = false;
  }
}

}  // namespace

void Room::on(const change::Typing& typing) {
  typing.member.is_typing = typing.is_typing;
  consider_next_word();
}

void Room::on(const change::Solving& solving) {
  skip_clock_.set_held(solving.is_solving, lobby().now());
}

void Room::on(const change::SetNextWord& set) {
  Participant& setter = set.member;
  SetWord word{set.word, setter.request.name, setter.seat()->label(), {setter.identity()}};
  if (dealer_.set_words.empty()) {
    dealer_.set_words.push_back(std::move(word));
  } else {
    dealer_.set_words.front() = std::move(word);  // the setter has changed their mind
  }
  for (Participant* member : members()) {
    if (member->role == Role::setting) {
      assign(*member, Role::ready);  // whoever may have set the old word does not know this one
    }
  }
  assign(setter, Role::setting);
  stop_typing(members());
  remark_on(setter, "Your word is next, and you will watch", "has set the next word, and is ready");
  consider_next_word();
}

void Room::on(const change::ChooseList& choice) {
  dealer_.chosen_list = choice.name;
  choice.member.request.list = choice.name;
  remark_on(choice.member, phrase::you_chose(choice.name), phrase::chose(choice.name));
}

void Room::on(const change::ChooseLevel& choice) {
  dealer_.chosen_level = choice.member.request.level = choice.level;
  const bool had_no_topic = is_playing() && topic().empty();
  round_keeper_.set_level(choice.level);
  const std::string news = fmt::format(
      "chose {} for {} round, with {}", title_of(choice.level),
      level() == choice.level && !round().is_over() ? "this" : "the next", help_on(choice.level));
  remark_on(choice.member, "You " + news, news);
  if (had_no_topic && !topic().empty()) {
    tell_all(&Narrator::remark, std::string{phrase::topic}.append(topic()));
  }
  if (is_playing() && is_clue_due()) {
    show_clue();
  }
}

void Room::on(const change::ShowClue& ask) {
  round_keeper_.note_clue();
  const std::string news = level() == Level::normal
                               ? fmt::format("spent a clue, which leaves {}", clues_left())
                               : "asked for the clue";
  remark_on(ask.member, "You " + news, news);
  show_clue();
}

/// Whether it should come unasked.
bool Room::is_clue_due() const {
  return set_word() != nullptr ||
         (level() == Level::easy && match().misses_left() <= misses_left_for_clue);
}

void Room::show_clue() {
  if (word_->match.show_clue()) {
    tell_all(&Narrator::remark, std::string{phrase::clue}.append(match().clue()));
  }
}

void Room::record(const Seat& by, const event::Guessed& guess) {
  if (is_lasting_) {
    round_keeper_.credit(by.owner, {.name = by.label(),
                                    .letters_found = guess.correct && !guess.is_solution ? 1 : 0,
                                    .words_solved = match().won() ? 1 : 0});
  }
  if (guess.is_solution && !guess.correct) {
    word_->wrong_solutions.emplace_back(by.owner, guess.guess);
  }
}

void Room::on(const change::Guess& guess) {
  const Seat& seat = *guess.member.seat();
  round_keeper_.note_guess();
  for (const auto& each :
       guess.is_solution ? word_->match.solve(guess.text) : word_->match.guess(guess.text)) {
    if (const auto* guessed = std::get_if<event::Guessed>(&each)) {
      record(seat, *guessed);
      tell_all(&Narrator::guessed, seat, *guessed);
    } else if (std::holds_alternative<event::TurnPassed>(each)) {
      if (is_clue_due()) {
        show_clue();
      }
      guess.member.deadline().cancel();
      pass_turn();
    } else {
      end_word(guess.member.id());
    }
  }
}

void Room::on(const change::Expire&) {
  if (is_playing()) {
    tell_all(&Narrator::remark, "Nobody is guessing, so this word is over");
    end_word(members().front()->id());
  } else {
    consider_next_word();
  }
}

/// Members who share the setter's name may all be taken for the setter. If nobody else is here,
/// the room would wait in vain for a guesser.
void Room::drop_a_word_that_nobody_may_guess() {
  const std::vector<Participant*> present = members();
  const auto knows_it = [this](const Participant* member) { return knows_the_word(*member); };
  while (std::ranges::count_if(seats(), &Seat::is_linked) > 1 &&
         std::ranges::all_of(present, knows_it)) {
    dealer_.set_words.erase(dealer_.set_words.begin());
    tell_all(&Narrator::remark, "Any of you may have set the next word, so it is dropped");
    for (Participant* member : present) {
      assign(*member, Role::ready);
    }
  }
}

void Room::go_back_to_the_queue(Participant& alone) {
  countdown_.set(Countdown::Mode::stopped);
  const lobby::TimePoint due = awaited_until() - lobby::time_to_come_back + wait_for_a_stranger;
  if (due > lobby().now()) {
    deadline_.set(due);
  } else {
    deadline_.cancel();
    if (!alone.is_cut_off()) {
      queue_again(alone);
    }
  }
}

/// Between words: begins the next, runs or holds the countdown, or sends a lone member back to the
/// queue. Those who watched the last word are not waited for: they may well have walked away.
void Room::consider_next_word() {
  const std::vector<Participant*> present = members();
  if (phase_ != RoomState::Phase::resting || present.empty()) {
    return;
  }
  const auto any_is = [&present](Role role) {
    return std::ranges::find(present, role, &Participant::role) != present.end();
  };
  drop_a_word_that_nobody_may_guess();
  countdown_.advance(lobby().now());
  if (!countdown_.may_be_held()) {
    stop_typing(present);
  }
  const bool is_asked_for = std::ranges::any_of(present, [](const Participant* member) {
    return member->role == Role::ready && !member->has_only_arrived;
  });
  if (Participant& alone = *present.front();
      present.size() == 1 && !is_solo_ && code().empty() && !is_idle(alone.role)) {
    go_back_to_the_queue(alone);
    return;
  }
  if (!any_is(Role::ready) || (any_is(Role::undecided) && !is_asked_for)) {
    countdown_.set(Countdown::Mode::stopped);
  } else if (std::ranges::any_of(present, &Participant::is_typing)) {
    countdown_.set(Countdown::Mode::held);
  } else if (countdown_.is_over() || !any_is(Role::undecided)) {
    begin_word();
    return;
  } else {
    countdown_.set(Countdown::Mode::running);
  }
  deadline_.set(countdown_.due());
}

/// A short list makes a short round. A list of one word is for trying things out, and does not.
std::size_t Room::length_of_a_round() const {
  const std::size_t size = dealer_.selection(*latest_rules_, is_lasting_).size();
  return size > 1 ? std::min(size, words_in_a_round) : words_in_a_round;
}

void Room::begin_word() {
  round_keeper_.begin_word();
  if (is_lasting_) {
    round_keeper_.set_length(length_of_a_round());
  }
  if (latest_rules_->memory) {
    round_keeper_.know_of(latest_rules_->memory->best_rounds());
  }
  round_keeper_.set_level(next_level());
  lobby::Random& random = lobby().random();
  word_ = is_lasting_
              ? dealer_.deal(latest_rules_, round(), word_ ? match().spelling() : "", random)
              : dealer_.deal_plain(latest_rules_, random);
  word_->turn_timeout = lobby().limits().turn_timeout;
  phase_ = RoomState::Phase::playing;
  countdown_ = {};
  deadline_.cancel();
  clear_empty_seats();
  for (Participant* member : members()) {
    const Role otherwise = is_idle(member->role) ? Role::watching : Role::guessing;
    assign(*member, knows_the_word(*member) ? Role::setting : otherwise);
    member->is_typing = false;
    member->commands = {};
    if (is_lasting_) {
      round_keeper_.credit(member->identity(), {member->seat()->label()});  // to name everyone
    }
  }
  if (word_->set_word) {
    if (const Seat* seat = seat_of_setter()) {
      word_->set_word->setter_label =
          seat->label();  // their last room may have labelled them otherwise
    }
    round_keeper_.credit(set_word()->known_to.front(),
                         {.name = set_word()->setter_label, .words_set = 1});
  }
  if (is_clue_due()) {
    word_->match.show_clue();
  }
  tell_all(&Narrator::word_began);
  for (Participant* member : members()) {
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
          participant_at(seat)->role == Role::guessing) {
        turn_ = &seat;
      }
      is_past_the_last = is_past_the_last || &seat == last_turn_;
    }
  }
  if (turn_ != nullptr) {
    last_turn_ = turn_;
    skip_clock_ = SkipClock{lobby().now()};
    deadline_.cancel();
    if (std::exchange(word_->stopped_turn, nullptr) != turn_) {
      word_->turn_time_used = {};
    }
    // A turn that ran out during a drop begins again, or its player would come back only to be
    // sent away. A timeout of zero is none at all, and stays so.
    const lobby::Duration timeout = word_->turn_timeout;
    const bool has_time_left = timeout > word_->turn_time_used;
    lobby().start_clock(*turn_->player, has_time_left ? timeout - word_->turn_time_used : timeout);
  } else if (!deadline_.due()) {
    deadline_.set(std::max(lobby().now() + pause_limit, awaited_until()));
  }
  tell_all(&Narrator::turn_passed);
}

void Room::report_end(lobby::ConnectionId last_to_act, std::string_view outcome) {
  const std::string_view shared = seats().size() > 2 ? "room" : "pair";
  lobby().report(
      lobby::event::GameEnded{game().name(), last_to_act, is_solo_ ? "solo" : shared, outcome});
}

void Room::end_word(lobby::ConnectionId last_to_act) {
  phase_ = RoomState::Phase::resting;
  turn_ = nullptr;
  word_->wrong_solutions.clear();
  round_keeper_.add_to_the_tally(match().outcome());
  if (is_lasting_) {
    dealer_.discard(*word_);
    round_keeper_.end_word(
        {match().outcome(), match().max_misses() - match().misses_left(),
         word_->rules->reveal_word ? match().spelling() : match().board().pattern,
         match().won() && match().clue().empty()});
    if (const auto& memory = word_->rules->memory; memory && round().is_over()) {
      memory->note_round(round());
    }
  }
  const std::string_view result = match().won() ? "won" : "lost";
  report_end(last_to_act, match().over() ? result : "abandoned");
  tell_all(&Narrator::word_ended);
  for (Participant* member : members()) {
    const Role otherwise = member->role == Role::watching ? Role::watching : Role::undecided;
    assign(*member, knows_the_word(*member) ? Role::setting : otherwise);
  }
  send_away_those_who_are_done();
  consider_next_word();
}

}  // namespace hangman
