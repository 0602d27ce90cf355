#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "lobby/allowance.hpp"
#include "lobby/hangman/host/game.hpp"
#include "lobby/hangman/host/narrator.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/room_state.hpp"
#include "lobby/hangman/start.hpp"
#include "lobby/player.hpp"

namespace hangman {

/// One client's connection: it reads the start, and then passes each message to its Room.
class Session final : public lobby::Player {
 public:
  Session(Game& game, lobby::ConnectionId id);

  Game& hangman() const { return static_cast<Game&>(game()); }
  const Compatibility& compatibility() const { return *compatibility_; }
  const Start& request() const { return request_; }

  /// Whether the client knows of lasting rooms, and whether it stays in one.
  bool is_current() const { return request_.stay.has_value(); }
  bool stays() const { return request_.stay == true; }

  /// Null outside a room.
  Room* room() const;
  Narrator& narrator() { return *narrator_; }
  bool has_been_seated() const { return has_been_seated_; }
  void note_seated();
  int messages_heard() const { return messages_heard_; }

  void send(std::string_view packet);
  void tell(std::string_view text) { send(encode_message(text)); }
  void notify(std::string_view sentence);

  /// What only the room changes.
  Role role = Role::ready;

  /// For commands that are not moves. Each word refills it.
  lobby::Allowance<30> commands;

 private:
  void greet() override;
  void receive(std::string_view bytes) override;
  void explain(lobby::Departure reason) override;
  void send_error(std::string_view why) override;
  void abandon_game(lobby::Departure reason, lobby::Seat* seat) override;
  void time_ran_out() override;

  void take_message(std::string_view message);
  void read_start(std::string_view message, bool is_whole);
  void start(const Start& request);
  void handle(std::string_view message);

  // Before a newcomer sits down, the connections that may be their own dead ones are pinged.
  void ping_namesakes();
  void take_pong();
  void finish_roll_call();

  std::shared_ptr<const Compatibility> compatibility_;
  MessageReader reader_;
  bool has_spoken_ = false;
  bool has_started_ = false;
  bool has_been_seated_ = false;
  int messages_heard_ = 0;
  Start request_;
  std::unique_ptr<Narrator> narrator_;
  std::vector<lobby::ConnectionId> silent_namesakes_;
  std::vector<lobby::ConnectionId> pinged_by_;
};

/// Null for an empty seat.
inline Session* session_at(const lobby::Seat& seat) { return static_cast<Session*>(seat.player); }

}  // namespace hangman
