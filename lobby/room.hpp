#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lobby/pinned.hpp"

namespace lobby {

class Game;
class Player;
class Room;

/// A place in a room. It outlasts its player, so that they can come back to it.
struct Seat {
  Room& room;
  int number = 0;      // from 1, as in "Player 1"
  std::string name{};  // empty for the nameless
  Player* player = nullptr;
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

  /// How many seats are taken.
  std::size_t headcount() const;

 private:
  const Game& game_;
  std::string code_;
  std::list<Seat> seats_;
};

/// Owns the rooms, and knows which one a code leads to. A room lasts while someone sits in it.
///
/// The open queue is the room with no code: pairs form at once, so it is unlisted when its second
/// player arrives, and the next to ask opens another.
class Rooms {
 public:
  Room* find(const Game& game, const std::string& code) const;

  /// `open` lists the room under its code, and `keep` does not.
  Room& open(std::unique_ptr<Room> room);
  Room& keep(std::unique_ptr<Room> room);
  void unlist(const Room& room);
  void close(const Room& room);

  /// Frees the closed rooms, which callers may have been using until now.
  void sweep() { closed_.clear(); }

  const std::unordered_map<const Room*, std::unique_ptr<Room>>& all() const { return open_; }

 private:
  std::unordered_map<const Room*, std::unique_ptr<Room>> open_;
  std::map<std::pair<const Game*, std::string>, Room*> listed_;
  std::vector<std::unique_ptr<Room>> closed_;
};

}  // namespace lobby
