#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "client/net/dialogue.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/room_state.hpp"
#include "lobby/hangman/start.hpp"

namespace hangman {

struct Message {
  enum class Kind : std::uint8_t { game, notice, chat };

  Kind kind = Kind::game;
  std::string text;
};

/// From this program and not from the game: advice, or a line of the trace.
struct Aside {
  std::string text;
};

using Update = std::variant<Message, Board, RoomState, Aside>;

/// All that a client knows of one connection. The line view, the full screen and the bot sit on it.
///
/// A server with lasting rooms says how things stand in messages made to be parsed. With any other,
/// that is worked out from its sentences, in prose.cpp.
class Dialogue final : public client::Dialogue {
 public:
  void receive(std::string_view bytes) override;
  std::optional<std::chrono::seconds> patience() const override;
  void server_stalled() override;

  /// From now on, every packet is an Aside too.
  void trace() { is_tracing_ = true; }

  /// The failure, without the server's own words for it, which have come as a Message.
  std::string failure_in_short() const;

  /// `bare` asks for two players in the way that other people's servers expect.
  void start(const Start& request, bool bare = false);

  /// These send what the player typed, or return what is wrong with it.
  std::optional<std::string> guess(std::string_view typed);
  std::optional<std::string> say(std::string_view line);
  std::optional<std::string> command(std::string_view name, std::string_view argument = "");

  /// What has arrived since the last call, in order.
  std::vector<Update> take_updates() { return std::exchange(updates_, {}); }

  const std::optional<Start>& request() const { return request_; }

  // What the player may do now. Each is false until the server has answered the last thing done.
  bool wants_guess() const { return request_ && is_settled_at(Stage::my_turn); }
  bool asks_to_play_again() const { return is_settled_at(Stage::undecided); }
  bool may_join_in() const { return is_settled_at(Stage::watching); }

  /// Whether the game waits for another person: for them to come, to guess or to be ready.
  bool waits_for_others() const;
  bool queued() const { return stage_ == Stage::queued; }
  bool game_begun() const { return stage_ > Stage::queued; }
  bool is_between_words() const { return room_ && room_->phase == RoomState::Phase::resting; }

  const std::optional<Board>& board() const { return board_; }
  int max_misses() const { return max_misses_; }
  Outcome outcome() const { return outcome_; }
  const std::string& revealed_word() const { return revealed_word_; }

  /// None unless the server has lasting rooms.
  const std::optional<RoomState>& room() const { return room_; }
  bool room_lasts() const { return room_ && room_->lasts; }

  /// The others who are here, and the one whose turn it is. Known to extended clients only.
  std::size_t company() const;
  std::string whose_turn() const;

 private:
  enum class Stage : std::uint8_t {
    unasked,
    asked,     // the server owes an answer to the start
    answered,  // or owes none
    queued,
    their_turn,
    turn_announced,  // the next board is ours to guess on
    my_turn,
    servers_turn,  // a board or the ending is to come
    watching,
    undecided
  };

  void disconnected(const std::string& how) override;
  bool is_settled() const { return !room_ || room_->heard >= awaited_; }
  bool is_settled_at(Stage stage) const { return stage_ == stage && is_settled() && !ended(); }
  void send_packet(std::string_view packet);
  void send_message(std::string_view text);
  void trace_the_wait();
  void end_quoting(std::string_view summary, std::string_view words);
  void take_board(const Board& board);
  void take_message(const std::string& text);
  void take_cue(std::string_view cue);
  void take_room(const RoomState& room);

  // In prose.cpp.
  void infer_from_board();
  void infer_from_notice(std::string_view notice);
  void infer_from_message(std::string_view text);
  void look_for_ending(std::string_view text);
  Outcome outcome_on_board() const;
  void check_unframed_bytes();
  void give_up_on(std::string_view what_came);
  bool awaits_first_board() const;

  PacketReader reader_;
  std::string opening_;  // the stream's first few bytes
  std::vector<Update> updates_;
  std::optional<Start> request_;
  bool is_tracing_ = false;
  std::size_t quoted_bytes_ = 0;  // at the end of the failure
  Stage stage_ = Stage::unasked;
  std::optional<Board> board_;
  int max_misses_ = standard_max_misses;
  Outcome outcome_ = Outcome::undecided;
  std::string revealed_word_;

  std::optional<RoomStateReader> room_reader_;  // once the server has said hello
  std::optional<RoomState> room_;
  int sent_ = 0;     // messages since the start, pongs aside
  int awaited_ = 0;  // the last of them that could change what the player may do

  // From the sentences of other servers.
  bool sent_bare_start_ = false;
  bool sees_every_turn_ = false;  // as an extended client does in a pair
  std::string last_message_;
  std::string partner_;
  bool partner_present_ = false;
};

}  // namespace hangman
