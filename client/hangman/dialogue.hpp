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
#include "lobby/hangman/start.hpp"

namespace hangman {

struct Message {
  enum class Kind : std::uint8_t { game, notice, chat };

  Kind kind = Kind::game;
  std::string text;
};

using Update = std::variant<Message, Board>;

enum class Outcome : std::uint8_t { undecided, won, lost };

/// All that a client knows of one game. The line view, the full screen and the bot sit on it.
class Dialogue final : public client::Dialogue {
 public:
  void receive(std::string_view bytes) override;
  std::optional<std::chrono::seconds> patience() const override;
  void server_stalled() override;

  /// `bare` asks for two players in the way that other people's servers expect.
  void start(const Start& request, bool bare = false);

  /// These send what the player typed, or return what is wrong with it.
  std::optional<std::string> guess(std::string_view typed);
  std::optional<std::string> say(std::string_view line);

  /// What has arrived since the last call, in order.
  std::vector<Update> take_updates() { return std::exchange(updates_, {}); }

  const std::optional<Start>& request() const { return request_; }
  bool wants_guess() const { return request_ && stage_ == Stage::my_turn && !ended(); }

  /// Whether the game waits for another person: for them to come, or to guess.
  bool waits_for_partner() const;
  bool queued() const { return stage_ == Stage::queued; }
  bool game_begun() const { return stage_ > Stage::queued; }

  const std::optional<Board>& board() const { return board_; }
  int max_misses() const { return max_misses_; }
  Outcome outcome() const { return outcome_; }
  const std::string& revealed_word() const { return revealed_word_; }

  /// Known to extended clients only.
  const std::string& partner() const { return partner_; }
  bool partner_present() const { return partner_present_; }

 private:
  enum class Stage : std::uint8_t {
    unasked,
    asked,     // the server owes an answer to the start
    answered,  // or owes none
    queued,
    their_turn,
    turn_announced,  // the next board is ours to guess on
    my_turn,
    servers_turn  // a board or the ending is to come
  };

  void disconnected(const std::string& how) override;
  void take_board(const Board& board);
  void take_message(const std::string& text);
  void take_notice(std::string_view notice);
  void take_game_message(std::string_view text);
  void look_for_ending(std::string_view text);
  Outcome outcome_on_board() const;

  PacketReader reader_;
  std::string opening_;  // the stream's first few bytes
  std::vector<Update> updates_;
  std::optional<Start> request_;
  Stage stage_ = Stage::unasked;
  std::optional<Board> board_;
  int max_misses_ = standard_max_misses;
  Outcome outcome_ = Outcome::undecided;
  std::string revealed_word_;
  std::string last_message_;
  std::string partner_;
  bool partner_present_ = false;
};

}  // namespace hangman
