#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "lobby/deadline_queue.hpp"
#include "lobby/directory.hpp"
#include "lobby/limits.hpp"
#include "lobby/matchmaker.hpp"
#include "lobby/player.hpp"
#include "lobby/random.hpp"
#include "lobby/slots.hpp"
#include "lobby/transport.hpp"

namespace lobby {

/// What came of asking for a partner.
enum class Seating : std::uint8_t {
  waiting,
  waiting_in_last_slot,  // no partner can connect until someone leaves
  paired,
  returned,  // took a seat in a running game
  refused,   // told why, and removed
};

/// How much the lobby holds. All zero once everyone has left.
struct Census {
  std::size_t players = 0;
  std::size_t slots_used = 0;
  std::size_t addresses = 0;
  std::size_t waiting = 0;
  std::size_t tables = 0;

  bool operator==(const Census&) const = default;
};

/// Slots, seats and deadlines for any number of games, with no I/O and no game's rules.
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
  void time_passed(TimePoint now);
  void finished(const Job& job, TimePoint now);

  /// For those who connect, wait or begin a game from now on. Nobody is evicted.
  void set_limits(const Limits& limits) { limits_ = limits; }

  /// Dismisses everyone who is not in a game, and the others as their games end.
  void drain(TimePoint now);
  void dismiss_everyone(TimePoint now);

  /// When time_passed next has something to do.
  std::optional<TimePoint> next_deadline() const { return deadlines_.next_due(); }
  Census census() const;
  const Limits& limits() const { return limits_; }

  /// Null if the connection holds no slot.
  Player* find(ConnectionId id) const { return players_.find(id); }

  // What games ask of the lobby.

  TimePoint now() const { return now_; }
  Random& random() { return random_; }
  void report(const Event& event) { transport_.report(event); }
  void send(const Player& player, std::string_view packet, Duration gap = {});

  void offload(Job job) { transport_.offload(std::move(job)); }
  void schedule(Deadline& deadline, Duration after) { deadlines_.schedule(deadline, now_, after); }

  /// For the end of a job: runs `action` on the player who was waiting for it, if still here.
  void resume(ConnectionId id, const std::function<void(Player&)>& action);

  /// Seats the player in `room`, or in the open queue if that is empty.
  Seating seek_partner(Player& player, std::string_view room, std::string_view name);

  /// Starts a game for one player, with no clock running. Pairing does this for both.
  void begin_game(Player& player);

  /// Takes the player out of any seat, to choose a game with the start timeout running afresh.
  void await_start(Player& player);

  /// Starts the turn timeout afresh; Player::cancel_deadline stops it.
  void start_turn_clock(Player& player);

  /// Tells the player `why` and removes them. `why` is logged, so it holds none of their text.
  void refuse(Player& player, std::string_view why);

  /// Frees the slot and the seat, and closes the connection. Safe to call twice.
  void remove(Player& player, Departure reason, std::string_view detail = {});

 private:
  friend class Player;

  /// Runs a game's code, so that an exception ends that player's connection and nothing else.
  template <typename Action>
  void guarded(Player& player, const Action& action) {
    try {
      action();
    } catch (const std::exception& error) {
      remove(player, Departure::fault, error.what());
    }
  }

  Seating wait_for_partner(Player& player, std::string_view room, std::string_view name);
  void take_seat_back(Player& player, Table& table, Seat seat, std::string_view name);
  void start_clock(Player& player, Duration timeout);
  void time_out(Player& player);
  void dismiss(Player& player, Departure reason);
  void sweep();

  Transport& transport_;
  Limits limits_;
  Random random_;
  TimePoint now_;
  bool draining_ = false;
  Slots slots_;
  DeadlineQueue deadlines_;
  Matchmaker matchmaker_;
  Directory<Player> players_;
  std::vector<std::unique_ptr<Player>> removed_;
};

}  // namespace lobby
