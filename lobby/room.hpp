#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lobby/pinned.hpp"

namespace lobby {

class Game;
class Player;
class Room;
struct Seat;

using SeatIndex = std::multimap<std::string, Seat*>;

/// A place in a room. It outlasts its player, so that they can come back to it.
struct Seat {
  Room& room;
  int number = 0;      // from 1, as in "Player 1"
  std::string name{};  // empty for the nameless
  Player* player = nullptr;
  int namesake = 1;      // 2 for the second seat under this name, and so on
  bool is_shown = true;  // a game may stop showing a seat that has long been empty
  std::optional<SeatIndex::iterator> listing{};  // set by Rooms::list_seat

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

  /// Gives the seat that name, and a label of its own.
  void name_seat(Seat& seat, std::string_view name);

  /// How many seats are taken.
  std::size_t headcount() const;

 private:
  const Game& game_;
  std::string code_;
  std::list<Seat> seats_;
};

/// Owns the rooms, and knows which one a code leads to. A room closes when its last player leaves.
///
/// The open queue is the room with no code: pairs form at once, so it is unlisted when its second
/// player arrives, and the next to ask opens another.
class Rooms {
 public:
  Room* find(const Game& game, const std::string& code) const;

  /// Both take the room over, but only one that is opened can be found by its code.
  Room& open(std::unique_ptr<Room> room);
  Room& keep(std::unique_ptr<Room> room);
  void unlist(const Room& room);
  void close(Room& room);

  /// Lets a seat be found by `key`, for as long as it and its room are there.
  void list_seat(Seat& seat, std::string key);

  /// At most `limit` of them, the oldest first.
  std::vector<Seat*> seats_listed_under(const std::string& key, std::size_t limit) const;
  void remove_empty_seats(Room& room);

  /// Frees the closed rooms, which callers may have been using until now.
  void sweep() { closed_.clear(); }

  std::size_t size() const { return open_.size(); }

 private:
  void unlist(Seat& seat);

  std::unordered_map<const Room*, std::unique_ptr<Room>> open_;
  std::map<std::pair<const Game*, std::string>, Room*> listed_;
  SeatIndex seats_;
  std::vector<std::unique_ptr<Room>> closed_;
};

}  // namespace lobby
