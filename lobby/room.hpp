#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "lobby/events.hpp"
#include "lobby/pinned.hpp"
#include "lobby/time.hpp"

namespace lobby {

class Game;
class Player;
class Room;
struct Seat;

using SeatIndex = std::multimap<std::string, Seat*>;
using KeptRooms = std::multimap<TimePoint, Room*>;  // by when each is given up

/// A place in a room. It outlasts its player, so that they can come back to it.
struct Seat {
  Room& room;
  int number = 0;      // from 1, as in "Player 1"
  std::string name{};  // empty for the nameless
  Player* player = nullptr;
  int namesake = 1;      // 2 for the second seat under this name, and so on
  bool is_shown = true;  // a game may stop showing a seat that has long been empty
  ConnectionId last_holder = 0;
  TimePoint awaited_until{};  // if its player had a key, and dropped with no goodbye

  // Set by Rooms::list_seat.
  std::optional<SeatIndex::iterator> by_name{};
  std::optional<SeatIndex::iterator> by_key{};

  /// What the others see: "Ada", "Ada#2" or "Player 3". No two seats in a room have the same.
  std::string label() const;
};

/// The seats of those who play together. A game derives from this to keep its own state there.
class Room : Pinned {
 public:
  /// `code` is in lower case, and empty for the open queue.
  Room(const Game& game, std::string code) : game_{game}, code_{std::move(code)} {}
  virtual ~Room() = default;

  const Game& game() const { return game_; }
  const std::string& code() const { return code_; }

  /// In order of arrival.
  const std::list<Seat>& seats() const { return seats_; }
  std::list<Seat>& seats() { return seats_; }

  /// A new last seat, with the lowest number that is free.
  Seat& add_seat();

  /// Gives the seat that name, unless it has it already in some case, and a label of its own.
  void name_seat(Seat& seat, std::string_view name);

  /// How many seats are taken.
  std::size_t headcount() const;

  /// The last moment until which a player who dropped is awaited. It may be past.
  TimePoint awaited_until() const;

  /// Whether nobody is here, and the room waits for a player who dropped.
  bool is_kept() const { return keeping_.has_value(); }
  virtual bool may_be_kept() const { return false; }

 private:
  friend class Rooms;

  /// The room was kept, but closes with nobody having come back.
  virtual void given_up() {}

  const Game& game_;
  std::string code_;
  std::list<Seat> seats_;
  std::optional<KeptRooms::iterator> keeping_;
};

}  // namespace lobby
