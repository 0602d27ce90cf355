#pragma once

#include <cstdint>
#include <string_view>

#include "lobby/deadline_queue.hpp"
#include "lobby/directory.hpp"
#include "lobby/events.hpp"
#include "lobby/game.hpp"
#include "lobby/slots.hpp"
#include "lobby/table.hpp"

namespace lobby {

/// Each phase has its own timeout.
enum class Phase : std::uint8_t { starting, waiting, playing, gone };

/// What to tell a player whom the lobby removes for a reason of its own.
std::string_view explanation(Departure reason);

/// One connection that holds a slot. Each game derives from this to speak its protocol.
///
/// A player who is removed stays valid, in the phase `gone`, until the lobby has finished with
/// the event at hand; so does their table.
class Player : public Deadline, public Numbered<Player> {
 public:
  Player(Game& game, ConnectionId id) : Numbered{id}, game_{game} {}

  ConnectionId id() const { return number(); }
  Game& game() const { return game_; }
  Lobby& lobby() const { return game_.lobby(); }
  Phase phase() const { return phase_; }

  /// Null unless the player waits for a partner or plays with one.
  Table* table() const { return table_; }
  Seat seat() const { return seat_; }

 private:
  friend class Lobby;
  friend class Matchmaker;

  virtual void greet() = 0;

  /// The next piece of the stream, which may begin or end anywhere.
  virtual void receive(std::string_view bytes) = 0;

  /// The lobby is about to remove the player for a reason of its own: say so.
  virtual void explain(Departure reason) = 0;

  /// Sends `why` as this protocol's error message.
  virtual void send_error(std::string_view why) = 0;

  /// The player has gone in mid-game. `table` is where they sat, if anywhere; the seat is empty.
  virtual void abandon_game(Departure reason, Table* table) = 0;

  /// Whether the answer to something that the player sent waits for a Job.
  virtual bool is_owed_a_reply() const { return false; }

  void expired() final;

  Game& game_;
  Slots::Ticket slot_;
  Table* table_ = nullptr;
  Duration turn_timeout_{};  // as it was when the game began
  Phase phase_ = Phase::starting;
  Seat seat_ = 0;
  bool input_ended_ = false;
};

}  // namespace lobby
