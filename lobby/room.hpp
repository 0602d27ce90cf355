#pragma once

#include <cstddef>
#include <cstdint>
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

/// Stands for one player, whatever their connection or room. A later comer has a greater one.
using Identity = std::uint64_t;

using KeyIndex = std::map<std::string, Seat*>;
using KeptRooms = std::multimap<TimePoint, Room*>;  // by when each is given up

/// One player's place in a room. It outlasts their connection, and is never given to anyone else.
struct Seat {
  Room& room;
  int number = 0;      // from 1
  int namesake = 1;    // the number in its label: 2 for a second Ada, and 3 for "Player 3"
  std::string name{};  // empty for the nameless
  Player* player = nullptr;
  Identity owner = 0;
  ConnectionId last_holder = 0;
  std::optional<KeyIndex::iterator> by_key{};

  // Set when its player drops with a key.
  TimePoint awaited_until{};
  Identity last_before_the_drop = 0;

  /// Whether its player is here, and not cut off.
  bool is_linked() const;

  /// What the others see: "Ada", "Ada#2" or "Player 3". No two linked seats have the same.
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

  /// A new last seat, with the lowest number that is free, and a label that no linked seat has.
  /// So someone who runs the command again has the label that they had.
  Seat& add_seat(std::string_view name = {});

  /// Whether a later seat has the label of this one, whose player is then not here.
  bool has_stand_in(const Seat& seat) const;

  /// How many seats are taken.
  std::size_t headcount() const;

  /// The last moment until which a player who dropped is awaited. It may be past.
  TimePoint awaited_until() const;

  /// Whether its players let anyone see it, with its code and their names.
  bool is_open() const { return is_open_; }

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
  bool is_open_ = false;
};

}  // namespace lobby
