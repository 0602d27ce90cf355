#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/allowance.hpp"
#include "lobby/deadline.hpp"
#include "lobby/hangman/host/deck.hpp"
#include "lobby/hangman/host/match.hpp"
#include "lobby/hangman/host/session.hpp"
#include "lobby/room.hpp"

namespace hangman {

/// Whether a member neither plays nor is about to.
inline bool is_idle(Role role) { return role == Role::watching || role == Role::undecided; }

/// Members who take turns at one word after another. Solo is a room of one. With an older client
/// in it, a room does not last: it has two seats at most, and ends with its word.
///
/// Whatever changes a room leaves every member told.
class Room final : public lobby::Room {
 public:
  /// For the player who made `request`.
  Room(Game& game, const Start& request);

  bool is_solo() const { return is_solo_; }
  bool lasts() const { return lasts_; }
  bool lasts_for(const Session& member) const { return lasts_ && member.stays(); }
  bool has_begun() const { return match_.has_value(); }
  bool is_playing() const { return is_playing_; }
  std::vector<Session*> members() const;

  /// The present word, or the last.
  const std::optional<Match>& match() const { return match_; }
  const Rules& rules() const { return *rules_; }
  const std::string& list() const { return list_->name; }
  std::string_view revealed_word() const;

  /// Empty for a word from the list.
  const std::string& setter_name() const { return setter_name_; }
  bool is_word_of(const Session& member) const { return member.seat()->number == set_by_; }

  /// Null unless someone is to guess.
  const lobby::Seat* turn() const { return turn_; }

  const std::string& next_list() const { return next_list_; }

  /// Whether someone other than `member` has set the next word.
  bool has_word_from_another(const Session& member) const;
  RoomState state_for(const Session& member) const;

  // Coming and going.

  /// `member` has just sat down: as the first, or as the one with whom play begins.
  void wait_with(Session& member);
  void begin_with(Session& member);

  /// Seats the player in an empty seat, or in place of a dead connection.
  void take(Session& player, lobby::Seat& seat, bool is_new_seat = false);
  void carry_on_without(const lobby::Seat& seat, lobby::ConnectionId id, lobby::Departure reason);
  void time_out(Session& member);
  void clear_empty_seats();

  // What members do, once commands.cpp has found it allowed.

  /// False if the guess is rejected, and nothing changes.
  bool guess(Session& member, std::string_view letter);
  void solve(Session& member, std::string_view attempt);

  /// False if there is no clue to show.
  bool show_clue(const Session& member);

  /// Joins the turns, or between words says that the member is ready.
  void join_in(Session& member);
  void set_word(Session& member, Word word);
  void choose_list(const Session& member, const std::string& name);

  /// By seat, so that reconnecting does not refill it.
  lobby::Allowance<10>& chat_allowance(const lobby::Seat& seat) { return chat_[seat.number]; }

 private:
  lobby::Lobby& lobby() const { return game().lobby(); }

  template <typename... Parameters, typename... Arguments>
  void tell_all(void (Narrator::*news)(Parameters...), const Arguments&... arguments) {
    for (const lobby::Seat& seat : seats()) {
      if (Session* member = session_at(seat)) {
        (member->narrator().*news)(arguments...);
      }
    }
  }
  void remark_on(const Session& member, std::string_view to_them, std::string_view to_others);

  void assign(Session& member, Role role);
  void welcome(Session& player);
  void consider_next_word();
  void begin_word();
  Word draw_word();
  void follow(Session& member, const Match::Events& events);
  void pass_turn();
  void end_word(lobby::ConnectionId last_to_act);
  void report_end(lobby::ConnectionId last_to_act, std::string_view outcome);
  void on_deadline();

  bool is_solo_;
  bool lasts_ = true;
  bool is_playing_ = false;
  bool countdown_is_over_ = false;
  int set_by_ = 0;  // the seat's number, for the present word or the last
  int won_ = 0;
  int lost_ = 0;
  std::shared_ptr<const Rules> rules_;
  lobby::Duration turn_timeout_{};   // as it was when the word began
  const NamedList* list_ = nullptr;  // one of those in rules_, once a word has begun
  std::string next_list_;
  Deck deck_;
  std::optional<Match> match_;
  std::unique_ptr<Word> next_word_;
  const lobby::Seat* setter_ = nullptr;  // of the present word, or between words of the next
  std::string setter_name_;              // which outlasts the seat
  const lobby::Seat* turn_ = nullptr;
  const lobby::Seat* last_turn_ = nullptr;
  lobby::Deadline deadline_;
  std::map<int, lobby::Allowance<10>> chat_;
};

inline Room& room_of(const lobby::Seat& seat) { return static_cast<Room&>(seat.room); }

/// The name that others see.
inline std::string name_at(const lobby::Seat& seat) {
  return seat.name.empty() ? "Player " + std::to_string(seat.number) : seat.name;
}

}  // namespace hangman
