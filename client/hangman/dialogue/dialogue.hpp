#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "client/hangman/dialogue/cues.hpp"
#include "client/hangman/dialogue/prose.hpp"
#include "client/hangman/dialogue/standing.hpp"
#include "client/net/dialogue.hpp"
#include "lobby/hangman/overview.hpp"
#include "lobby/hangman/start.hpp"

namespace hangman {

struct Message {
  enum class Kind : std::uint8_t {
    game,
    notice,
    chat,
    own_chat  // a line of the player's, without their name, once the server has taken it
  };

  Kind kind = Kind::game;
  std::string text;
};

/// From this program and not from the game: advice, or a line of the trace.
struct Aside {
  std::string text;
};

/// The link has been lost, or has come back, with the player's room or without it.
enum class LinkNews : std::uint8_t { lost, back, room_is_gone };

/// A round that the player was in the middle of, and that will not go on.
struct RoundCutShort {
  Round round;
};

/// Only a Link gives the last two.
using Update = std::variant<Message, Board, RoomState, Aside, LinkNews, RoundCutShort>;

/// What the player is in the middle of typing, as far as the room needs to know.
enum class Typing : std::uint8_t { nothing, word, solution };

/// All that a client knows of one connection. The line view, the full screen and the bot sit on it.
///
/// It passes what the server says to a CueFollower or, if the server sends no '@' messages, to a
/// ProseReader. Either keeps the one Standing that the views ask about.
class Dialogue final : public client::Dialogue {
 public:
  void receive(std::string_view bytes) override;
  std::optional<std::chrono::seconds> patience() const override;
  void server_stalled() override;

  /// From now on, every packet is an Aside too.
  void trace() { is_tracing_ = true; }

  /// For a pipe or a bot. Even a solution that cannot be right goes to the server, and a plain
  /// server's unfinished packet is not waited for, since nobody is there to give up.
  void run_unattended() { is_unattended_ = true; }

  /// From now on, losing an extended server cuts this dialogue off, and does not end it.
  void expect_to_come_back() { expects_to_come_back_ = true; }
  bool could_come_back() const;
  bool is_cut_off() const { return is_cut_off_ && !ended(); }
  bool never_came_back() const { return is_cut_off_ && ended(); }
  void cut_off();
  void give_up(std::string why) { end(std::move(why)); }

  bool has_seat_back() const { return cues_.has_seat_back(); }
  bool was_refused() const { return was_refused_; }
  bool has_server_shut_down() const { return has_server_shut_down_; }
  void ping();

  /// Tells an extended server not to keep the seat.
  void say_goodbye();

  /// Whether the failure is worth an exit status. Being sent away between words is not.
  bool has_failed() const { return failure() && !(was_sent_away_ && is_between_words()); }

  /// The failure, without the server's own words for it, which have come as a Message.
  const std::string& failure_in_short() const {
    return short_failure_ ? *short_failure_ : *failure();
  }

  /// Asks for the lobby, which the server then keeps up to date until the start.
  void look();
  bool is_looking() const { return overview_reader_ && !request_; }
  const std::optional<Overview>& overview() const { return overview_; }

  /// `bare` asks for two players in the way that other people's servers expect.
  void start(const Start& request, bool bare = false);

  /// These send what the player typed, or return what is wrong with it.
  std::optional<std::string> guess(std::string_view typed);
  std::optional<std::string> say(std::string_view line);
  std::optional<std::string> command(std::string_view name, std::string_view argument = "");

  /// Tells the room, if that is news and the room has a use for it.
  void report_typing(Typing typing);

  /// What has arrived since the last call, in order.
  std::vector<Update> take_updates() { return std::exchange(updates_, {}); }

  const std::optional<Start>& request() const { return request_; }

  // What the player may do now. Each is false until the server has answered the last thing done.
  bool wants_guess() const { return request_ && is_settled_at(Stage::my_turn); }
  bool asks_to_play_again() const { return is_settled_at(Stage::undecided); }
  bool may_join_in() const { return is_settled_at(Stage::watching); }

  /// A player who arrives while the others are deciding is ready, but has started no countdown.
  bool may_start_the_countdown() const;

  /// Whether the game waits for another person: for them to come, to guess or to be ready.
  bool waits_for_others() const;
  bool queued() const { return standing_.stage == Stage::queued; }
  bool game_begun() const { return standing_.game_begun(); }
  bool is_between_words() const { return standing_.is_between_words(); }

  const std::optional<Board>& board() const { return standing_.board; }
  int max_misses() const { return standing_.max_misses(); }
  Outcome outcome() const { return standing_.outcome(); }
  const std::string& revealed_word() const { return standing_.revealed_word(); }

  /// None unless both the client and the server are extended.
  const std::optional<RoomState>& room() const { return standing_.room; }
  bool room_lasts() const { return room() && room()->has_more_words; }

  /// The others who are here, and the one whose turn it is. Known to extended clients only.
  std::size_t company() const;
  std::string whose_turn() const;

 private:
  /// Whether the game is at `stage`, and no move of ours is on its way that could change that.
  bool is_settled_at(Stage stage) const {
    return standing_.stage == stage && cues_.has_answered_every_move(standing_) && !ended() &&
           !is_cut_off_;
  }
  void send_packet(std::string_view packet);
  void trace_sent(std::string_view packet);
  std::optional<std::string> objection_to_solving(std::string_view attempt) const;
  void trace_the_wait();
  void trace_padding(std::size_t packet_size = 0);
  void conclude(const std::optional<Ending>& ending);
  void take_board(const Board& board);
  void take_message(const std::string& text);
  void take_cue(std::string_view cue);
  void take_state(bool is_first);
  void report_unconfirmed_chat();

  // In dialogue_look.cpp.
  bool take_while_looking(const std::string& text);  // false if it is for the game
  void stop_looking(const std::string& how);

  // In dialogue_failures.cpp, with patience and server_stalled.
  void disconnected(const std::string& how) override;
  void check_unframed_bytes();
  void look_for_a_solo_game();
  std::string_view advice() const;
  void give_up_on(std::string_view what_came);
  bool owes_first_board() const;
  void note_half_packet();
  void note_silence_after_opening(std::chrono::seconds::rep seconds);

  Standing standing_;
  CueFollower cues_;
  ProseReader prose_;
  PacketReader reader_;
  std::string opening_;  // the stream's first few bytes
  std::vector<Update> updates_;
  std::optional<Start> request_;
  std::optional<OverviewReader> overview_reader_;
  std::optional<Overview> overview_;
  std::optional<std::string> short_failure_;
  std::deque<std::pair<int, std::string>> unconfirmed_chat_;  // each after its message's number
  Typing typing_ = Typing::nothing;
  bool expects_to_come_back_ = false;
  bool is_cut_off_ = false;
  bool was_refused_ = false;
  bool was_sent_away_ = false;
  bool has_server_shut_down_ = false;
  bool sent_bare_start_ = false;
  bool has_noted_silence_ = false;      // since the last message
  bool has_noted_half_packet_ = false;  // of the one that is on its way
  bool is_unattended_ = false;
  bool is_tracing_ = false;
  std::size_t bytes_since_last_packet_ = 0;
};

}  // namespace hangman
