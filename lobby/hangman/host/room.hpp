#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/allowance.hpp"
#include "lobby/deadline.hpp"
#include "lobby/hangman/host/changes.hpp"
#include "lobby/hangman/host/countdown.hpp"
#include "lobby/hangman/host/dealer.hpp"
#include "lobby/hangman/host/round_keeper.hpp"
#include "lobby/hangman/host/skip_clock.hpp"
#include "lobby/hangman/host/state_budget.hpp"
#include "lobby/hangman/host/word_in_play.hpp"
#include "lobby/hangman/overview.hpp"
#include "lobby/room.hpp"

namespace hangman {

/// Whether a member neither plays nor is about to.
inline bool is_idle(Role role) { return role == Role::watching || role == Role::undecided; }

/// Members who take turns at one word after another, which makes it a "lasting" room. Solo is a
/// room of one. With a plain client in it, a room is not a lasting one: it has two seats at most,
/// and ends with its word.
class Room final : public lobby::Room {
 public:
  explicit Room(const Participant& first);

  /// Makes the change, tells the members what happened, and then sends them the room's state.
  void apply(const Change& change);

  /// The part of change::Leave that tells nobody. A shutdown needs no more, as everyone is going.
  void leave_quietly(const Participant& member, const lobby::Seat& seat);

  /// How many changes have been applied, so that no state need be sent twice.
  std::uint64_t revision() const { return revision_; }
  bool has_unsent_changes() const { return next_publication_.due().has_value(); }

  /// The state as `member` sees it, without the round and the lists, which are sent less often.
  RoomState state_for(const Participant& member) const;

  /// The room as a looker sees it.
  Table as_a_table() const;

  RoomState::Phase phase() const { return phase_; }
  bool has_begun() const { return phase_ != RoomState::Phase::waiting; }
  bool is_playing() const { return phase_ == RoomState::Phase::playing; }
  bool is_solo() const { return is_solo_; }
  bool is_lasting() const { return is_lasting_; }
  bool may_be_kept() const override { return is_lasting_; }
  bool has_more_words_for(const Participant& member) const {
    return is_lasting_ && member.request.stay;
  }
  std::vector<Participant*> members() const;
  const Round& round() const { return round_keeper_.record(); }
  unsigned round_edition() const { return round_keeper_.edition(); }

  /// The present word, or the last. The room must have begun.
  const WordInPlay& word() const { return *word_; }
  const Match& match() const { return word_->match; }
  std::string_view revealed_word() const;

  /// That word's own or, in a mix, the name of its list. Empty on Hard.
  std::string_view topic() const;

  Level level() const { return round().level; }
  Level next_level() const { return dealer_.chosen_level.value_or(latest_rules_->level); }
  int clues_left() const { return round_keeper_.clues_left(); }

  /// Null unless a player set that word.
  const SetWord* set_word() const { return word_ ? word_->set_word.get() : nullptr; }

  /// The list for the words to come. Empty if nobody has chosen one.
  const std::string& chosen_list() const { return dealer_.chosen_list; }

  /// Null unless a player has set the next word.
  const SetWord* next_word() const {
    return dealer_.set_words.empty() ? nullptr : &dealer_.set_words.front();
  }

  /// The seat whose turn it is, or null.
  const lobby::Seat* turn() const { return turn_; }

  /// Zero once `member` may skip the turn. None if it is their own, or nobody's.
  RoomState::TimeLeft time_until_skip(const Participant& member) const;
  bool is_being_solved() const { return turn_ != nullptr && skip_clock_.is_held(); }

  /// By the seat's number, so that reconnecting does not refill the allowance.
  struct Chat {
    lobby::Allowance<10> allowance;
    Mailbox mailbox;
  };
  Chat& chat_of(const lobby::Seat& seat) { return chat_[seat.number]; }

 private:
  lobby::Lobby& lobby() const { return game().lobby(); }

  template <typename... Parameters, typename... Arguments>
  void tell_all(void (Narrator::*news)(Parameters...), const Arguments&... arguments) {
    for (const lobby::Seat& seat : seats()) {
      if (Participant* member = participant_at(seat)) {
        (member->narrator().*news)(arguments...);
      }
    }
  }

  // room.cpp: the state, and how it goes out.
  void on(const change::Reload&) {}
  void publish();
  Member member_at(const lobby::Seat& seat) const;
  void remark_on(Participant& member, std::string_view to_them, std::string_view to_others);
  void tell_the_others(const Participant& member, std::string_view what_they_did);
  const lobby::Seat* seat_of_setter() const;
  std::string_view list_in_play() const;
  std::string_view list_within_the_mix() const;

  // room_members.cpp: coming, going and sitting out.
  void on(const change::Arrive& arrive);
  void on(const change::Return& back);
  void on(const change::CutOff& cut);
  void on(const change::Leave& leave);
  void on(const change::EndTurn& end);
  void on(const change::JoinIn& join);
  void on(const change::SetOpen& set);
  void settle_in(Participant& member, const Belongings* belongings);
  void take_in(const Belongings& belongings, const Participant& owner);
  void queue_again(Participant& member);
  void begin_or_wait(Participant& member);
  void deliver_missed_chat(Participant& member);
  void take_label_back(const lobby::Seat& seat);
  void recognise_a_setter(const Participant& newcomer);
  bool knows_the_word(const Participant& member) const;
  void assign(Participant& member, Role role);
  void welcome(Participant& member, std::string_view news);
  void send_away(Participant& member);
  void send_away_those_who_are_done();
  void clear_empty_seats();
  void given_up() override;

  // room_words.cpp: from the break before a word to its last guess.
  void on(const change::Typing& typing);
  void on(const change::Solving& solving);
  void on(const change::SetNextWord& set);
  void on(const change::ChooseList& choice);
  void on(const change::ChooseLevel& choice);
  void on(const change::ShowClue& ask);
  void on(const change::Guess& guess);
  void on(const change::Expire& expire);
  void record(const lobby::Seat& by, const event::Guessed& guess);
  bool is_clue_due() const;
  void show_clue();
  void drop_a_word_that_nobody_may_guess();
  void go_back_to_the_queue(Participant& alone);
  void consider_next_word();
  std::size_t length_of_a_round() const;
  void begin_word();
  void pass_turn();
  void end_word(lobby::ConnectionId last_to_act);  // as abandoned, unless the match is over
  void report_end(lobby::ConnectionId last_to_act, std::string_view outcome);

  const LatestRules& latest_rules_;
  RoomState::Phase phase_ = RoomState::Phase::waiting;
  RoomState::Phase published_phase_ = RoomState::Phase::waiting;
  bool is_solo_;
  bool is_lasting_ = true;
  Dealer dealer_;
  std::optional<WordInPlay> word_;
  RoundKeeper round_keeper_;
  std::map<int, Chat> chat_;
  Countdown countdown_;

  const lobby::Seat* turn_ = nullptr;
  const lobby::Seat* last_turn_ = nullptr;
  SkipClock skip_clock_;

  /// The end of the countdown, or of a word that nobody is guessing.
  lobby::Deadline deadline_;

  std::uint64_t revision_ = 0;
  StateBudget state_budget_;
  lobby::Deadline next_publication_;
};

inline Room& room_of(const lobby::Seat& seat) { return static_cast<Room&>(seat.room); }

/// Null outside a room.
inline Room* room_of(const Participant& player) {
  return player.seat() == nullptr ? nullptr : &room_of(*player.seat());
}

}  // namespace hangman
