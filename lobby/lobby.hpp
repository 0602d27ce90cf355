#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lobby/deadline.hpp"
#include "lobby/limits.hpp"
#include "lobby/player.hpp"
#include "lobby/random.hpp"
#include "lobby/rooms.hpp"
#include "lobby/slots.hpp"
#include "lobby/transport.hpp"

namespace lobby {

/// So many empty rooms are kept for players who dropped, or one for each slot if that is more.
inline constexpr std::size_t most_kept_rooms = 1000;

/// How much the lobby holds. All zero once everyone has left, and nobody is awaited.
struct Census {
  std::size_t players = 0;
  std::size_t slots_used = 0;
  std::size_t addresses = 0;
  std::size_t waiting = 0;
  std::size_t rooms = 0;
  std::size_t kept_rooms = 0;  // which are empty, and not among those

  bool operator==(const Census&) const = default;
};

/// Slots, rooms and deadlines for any number of games, with no I/O and no game's rules.
/// It is told what happened, and answers through a Transport. One thread only.
class Lobby : Pinned {
 public:
  Lobby(Transport& transport, const Limits& limits, Random random);

  // What the transport tells the lobby. A connection that it has closed is ignored.

  void connected(ConnectionId id, Game& game, const Address& address, TimePoint now);
  void received(ConnectionId id, std::string_view bytes, TimePoint now);

  /// The client will send no more. It leaves once all that it sent has been answered.
  void input_ended(ConnectionId id, TimePoint now);
  void lost(ConnectionId id, Departure reason, TimePoint now);

  /// Expires what was due at `then`. That may be earlier than the time of the last event.
  void time_passed(TimePoint then);
  void finished(const Job& job, TimePoint now);

  /// For those who connect, wait or begin a game from now on. Nobody is evicted.
  void set_limits(const Limits& limits) { limits_ = limits; }

  /// Whether games should report event::Traced. Its lines are costly to format.
  void set_tracing(bool on) { tracing_ = on; }
  bool is_tracing() const { return tracing_; }

  /// Dismisses everyone who is not in a game, and the others as their games end.
  void drain(TimePoint now);
  void dismiss_everyone(TimePoint now);

  /// When time_passed next has something to do.
  std::optional<TimePoint> next_deadline() const;
  Census census() const;
  bool is_empty() const { return players_.empty(); }
  const Limits& limits() const { return limits_; }

  /// Null if the player has been removed.
  Player* find(ConnectionId id) const;

  // What games ask of the lobby.

  TimePoint now() const { return now_; }
  Random& random() { return random_; }
  Agenda& agenda() { return agenda_; }
  Rooms& rooms() { return rooms_; }
  bool is_draining() const { return draining_; }
  std::size_t slots_used() const { return slots_.used(); }
  bool is_full() const { return slots_.used() >= limits_.max_clients; }

  void report(const Event& event) { transport_.report(event); }
  void send(const Player& player, std::string_view packet, Duration gap = {});
  void offload(Job job) { transport_.offload(std::move(job)); }

  /// For the end of a wait, such as for a job: runs `action` on that player, if still here.
  void resume(ConnectionId id, const std::function<void(Player&)>& action);

  /// Whether the player has a slot, or the limits allow them one now.
  bool can_have_slot(const Player& player) const;
  void take_slot(Player& player);

  /// For a player who is cut off, and whose slot goes to someone who may be them.
  void release_slot(Player& player);

  /// Whether one more player may wait. If all the slots were held by those who wait, no partner
  /// could connect.
  bool has_slot_for_a_partner() const { return waiting_ + 1 < limits_.max_clients; }

  /// Whether `player` could take the slot of `stale` without going over their address's cap.
  bool may_replace(const Player& stale, const Player& player) const;

  /// Opens `room` with the player waiting in it, or refuses them if no partner could ever come.
  void wait_in(std::unique_ptr<Room> room, Player& player);

  /// Starts the wait of a player who has a seat.
  void await_partner(Player& player);

  /// Seats the player beside the one who waits in `room`, and begins the game for both.
  void pair(Room& room, Player& player);

  /// Gives the player a new seat or their own, and a slot. Their old connection, if it is still in
  /// the seat, is closed with no message, and they inherit its phase and its deadline.
  void sit(Player& player, Seat& seat);

  /// Stops the player's clock too.
  void set_phase(Player& player, Phase phase);

  /// Takes the player out of any seat, to choose a game with the start timeout running afresh.
  void await_start(Player& player);

  /// Gives the player `timeout` from now, or for zero all the time that they want.
  void start_clock(Player& player, Duration timeout);

  /// Dismisses the player, as timed out in their present phase.
  void time_out(Player& player);

  /// What a player's deadline calls.
  void expire(Player& player);

  /// Tells the player `why` and removes them. `why` is logged, so it holds none of their text.
  void refuse(Player& player, std::string_view why);

  /// Explains `reason` to the player and removes them.
  void dismiss(Player& player, Departure reason);

  /// Closes the connection. A player with a key is cut off, and any other is removed.
  void drop(Player& player, Departure reason);

  /// Frees the slot and the seat, and closes the connection. Safe to call twice.
  void remove(Player& player, Departure reason, std::string_view detail = {});

 private:
  /// Runs a game's code, so that an exception ends that player's connection and nothing else.
  template <typename Action>
  void guarded(Player& player, const Action& action);

  void turn_away(ConnectionId id, const Game& game, const Address& address);
  Player* find_linked(ConnectionId id) const;
  void leave_seat(Player& player);
  void end_the_oldest_drop();
  void shut_out(bool spare_those_playing);

  /// Frees the players and rooms that were removed during the event at hand.
  void sweep();

  Transport& transport_;
  Limits limits_;
  Random random_;
  TimePoint now_;
  bool draining_ = false;
  bool tracing_ = false;
  std::size_t waiting_ = 0;
  Identity last_identity_ = 0;
  Slots slots_;
  Agenda agenda_;
  Rooms rooms_{agenda_};
  std::deque<std::pair<TimePoint, ConnectionId>> drops_;  // by when each stops being short
  Deadline end_of_oldest_drop_{agenda_, [this] { end_the_oldest_drop(); }};
  std::unordered_map<ConnectionId, std::unique_ptr<Player>> players_;
  std::vector<std::unique_ptr<Player>> removed_;
};

}  // namespace lobby
