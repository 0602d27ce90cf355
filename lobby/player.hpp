#pragma once

#include <cstdint>
#include <string_view>

#include "lobby/deadline.hpp"
#include "lobby/events.hpp"
#include "lobby/game.hpp"
#include "lobby/room.hpp"

namespace lobby {

enum class Phase : std::uint8_t {
  starting,
  waiting,  // for a partner
  playing,
  resting,  // in a room, between games
  gone
};

/// What to tell a player whom the lobby removes for a reason of its own.
std::string_view explanation(Departure reason);

/// One connection. It holds a slot, unless the server is full and it has been given a moment to ask
/// for its old seat back. Each game derives from this to speak its protocol.
///
/// A player with a key outlasts their connection by a short drop, and is "cut off" meanwhile.
///
/// A player who is removed stays valid, in the phase `gone`, until the lobby has finished with
/// the event at hand; so does their room.
class Player : Pinned {
 public:
  Player(Game& game, ConnectionId id);
  virtual ~Player() = default;

  ConnectionId id() const { return id_; }
  Game& game() const { return game_; }
  Lobby& lobby() const { return game_.lobby(); }
  Phase phase() const { return phase_; }
  bool has_slot() const { return has_slot_; }
  bool is_cut_off() const { return is_cut_off_; }

  /// Zero until they first sit down.
  Identity identity() const { return identity_; }

  /// Null outside a room.
  Seat* seat() const { return seat_; }

  /// When the player's time runs out.
  Deadline& deadline() { return deadline_; }
  const Deadline& deadline() const { return deadline_; }

 private:
  friend class Lobby;  // which alone changes the phase and the seat, and makes the calls below

  virtual void greet() = 0;

  /// The next piece of the stream, which may begin or end anywhere.
  virtual void receive(std::string_view bytes) = 0;

  /// The lobby is about to remove the player for a reason of its own: say so.
  virtual void explain(Departure reason) = 0;

  /// Sends `why` as this protocol's error message.
  virtual void send_error(std::string_view why) = 0;

  /// The player has gone while playing or resting. `seat`, now empty, is where they sat, if
  /// anywhere.
  virtual void abandon_game(Departure reason, Seat* seat) = 0;

  /// The player has been cut off.
  virtual void link_lost() {}

  /// The deadline has come. Unless a game knows better, that is Lobby::time_out.
  virtual void time_ran_out();

  /// The client will send no more, so nothing need wait for the rest of a message.
  virtual void input_has_ended() {}

  /// Whether the answer to something that the player sent waits for a Job, or for another player.
  virtual bool is_owed_a_reply() const { return false; }

  Game& game_;
  ConnectionId id_;
  Identity identity_ = 0;
  Address address_{};
  Seat* seat_ = nullptr;
  Deadline deadline_;
  Phase phase_ = Phase::starting;
  bool has_slot_ = false;
  bool is_cut_off_ = false;
  bool input_ended_ = false;
};

}  // namespace lobby
