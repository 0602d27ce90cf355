// A room's state, and the one place from which it goes out.

#include "lobby/hangman/host/room.hpp"

#include <algorithm>
#include <utility>

#include "lobby/lobby.hpp"

namespace hangman {
namespace {

RoomState::TimeLeft time_until(std::optional<lobby::TimePoint> due, lobby::TimePoint now) {
  if (!due) {
    return std::nullopt;
  }
  return std::chrono::ceil<std::chrono::milliseconds>(std::max(*due, now) - now);
}

}  // namespace

Room::Room(const Participant& first)
    : lobby::Room{first.game(), first.request.room},
      latest_rules_{first.latest_rules()},
      is_solo_{!first.request.two_players},
      deadline_{lobby().agenda(), [this] { apply(change::Expire{}); }},
      next_publication_{lobby().agenda(), [this] { publish(); }} {}

void Room::apply(const Change& change) {
  ++revision_;
  std::visit([this](const auto& each) { on(each); }, change);
  publish();
}

// Whoever sends a message gets the state at once, whatever the budget. So does everyone when a word
// begins or ends, since a later state would not say how the word or its round went.
void Room::publish() {
  const bool has_new_phase = std::exchange(published_phase_, phase_) != phase_;
  if (state_budget_.spend(seats().size(), lobby().now()) || has_new_phase) {
    next_publication_.cancel();
    tell_all(&Narrator::catch_up);
  } else {
    next_publication_.set(state_budget_.renewal());
  }
}

Member Room::member_at(const lobby::Seat& seat) const {
  Member member{.number = seat.number,
                .name = seat.label(),
                .is_awaited = seat.awaited_until > lobby().now()};
  if (const Participant* player = participant_at(seat)) {
    member.role = player->role;
    member.is_bot = player->request.is_bot;
    member.is_typing = player->is_typing;
    member.is_solving = turn_ == &seat && is_being_solved();
  }
  return member;
}

void Room::remark_on(Participant& member, std::string_view to_them, std::string_view to_others) {
  member.narrator().remark(to_them);
  tell_the_others(member, to_others);
}

void Room::tell_the_others(const Participant& member, std::string_view what_they_did) {
  for (Participant* each : members()) {
    if (each != &member) {
      each->narrator().remark(member.seat()->label().append(" ").append(what_they_did));
    }
  }
}

std::vector<Participant*> Room::members() const {
  std::vector<Participant*> present;
  for (const lobby::Seat& seat : seats()) {
    if (seat.player != nullptr) {
      present.push_back(participant_at(seat));
    }
  }
  return present;
}

std::string_view Room::revealed_word() const {
  const bool revealed =
      phase_ == RoomState::Phase::resting && !match().won() && word_->rules->reveal_word;
  return revealed ? match().spelling() : std::string_view{};
}

RoomState::TimeLeft Room::time_until_skip(const Participant& member) const {
  const bool is_anothers = is_lasting_ && turn_ != nullptr && turn_ != member.seat();
  return is_anothers ? time_until(skip_clock_.due(), lobby().now()) : std::nullopt;
}

/// The last of them, since the setter may have run the command again.
const lobby::Seat* Room::seat_of_setter() const {
  const auto seat = std::find_if(seats().rbegin(), seats().rend(), [this](const lobby::Seat& each) {
    return set_word() != nullptr && set_word()->is_known_to(each.owner);
  });
  return seat == seats().rend() ? nullptr : &*seat;
}

/// Between words, that is the next.
std::string_view Room::list_in_play() const {
  return is_playing() ? word_->list : dealer_.selection(*latest_rules_, is_lasting_).name;
}

std::string_view Room::list_within_the_mix() const {
  const bool is_told =
      word_->entry != nullptr && level() != Level::hard && word_->source->name != word_->list;
  return is_told ? word_->source->name : std::string_view{};
}

std::string_view Room::topic() const {
  const bool has_its_own =
      word_->entry != nullptr && level() != Level::hard && !word_->entry->topic.empty();
  return has_its_own ? word_->entry->topic : list_within_the_mix();
}

Table Room::as_a_table() const {
  Table table{.code = code(),
              .level = level(),
              .word = round().words.size() + (is_playing() ? 1 : 0),
              .words = round().length,
              .list = std::string{list_in_play()}};
  table.word = has_begun() ? table.word : 0;
  for (const Participant* member : members()) {
    if (member->has_slot() && ++table.headcount <= most_names_at_a_table) {
      table.names.push_back(member->seat()->label());
    }
  }
  table.is_full = table.headcount >= lobby().limits().max_room_size;
  return table;
}

RoomState Room::state_for(const Participant& member) const {
  const lobby::TimePoint now = lobby().now();
  RoomState state;
  state.phase = phase_;
  for (const lobby::Seat& seat : seats()) {
    if (seat.player != nullptr || !has_stand_in(seat)) {
      state.members.push_back(member_at(seat));
    }
  }
  state.you = member.seat()->number;
  state.heard = member.messages_heard;
  state.has_more_words = has_more_words_for(member);
  state.list = list_in_play();
  state.level = level();
  state.next_level = next_level() == level() ? std::nullopt : std::optional{next_level()};
  state.clues_left = level() == Level::normal ? clues_left() : 0;
  state.is_open = is_open();
  state.won = round_keeper_.won();
  state.lost = round_keeper_.lost();
  state.room_clock = countdown_.is_held() ? std::nullopt : time_until(deadline_.due(), now);
  state.skip_clock = time_until_skip(member);
  if (const lobby::Seat* setter = seat_of_setter()) {
    state.setter = set_word()->is_known_to(member.identity()) ? state.you : setter->number;
  }
  if (turn_ != nullptr) {
    state.turn = turn_->number;
    state.turn_clock = time_until(turn_->player->deadline().due(), now);
  }
  if (turn_ != member.seat()) {
    state.idle_clock = time_until(member.deadline().due(), now);
  } else if (is_lasting_ && headcount() > 1) {
    state.grace_clock = time_until(skip_clock_.due(), now);
  }
  if (word_) {
    for (const auto& [tried_by, spelling] : word_->wrong_solutions) {
      if (word_->rules->chat || tried_by == member.identity()) {
        state.wrong_solutions.push_back(spelling);
      }
    }
    state.source = list_within_the_mix();
    state.topic = topic();
    state.max_misses = match().max_misses();
    state.has_clue = level() == Level::hard ? !match().clue().empty() : match().has_clue();
    state.clue = match().clue();
    state.revealed_word = revealed_word();
    state.outcome = match().outcome();
  }
  return state;
}

}  // namespace hangman
