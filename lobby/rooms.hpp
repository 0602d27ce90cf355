#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lobby/deadline.hpp"
#include "lobby/room.hpp"
#include "lobby/time.hpp"

namespace lobby {

/// Owns the rooms, and knows where a code or a key leads. A room closes when its last
/// player leaves, unless it is kept.
///
/// The open queue is the room with no code: pairs form at once, so it is unlisted when its second
/// player arrives, and the next to ask opens another.
class Rooms {
 public:
  explicit Rooms(Agenda& agenda);

  /// Live or kept. Null if there is none.
  Room* find(const Game& game, const std::string& code) const;
  std::vector<Room*> all_of(const Game& game) const;

  /// Takes the room over, to be found by its code.
  Room& open(std::unique_ptr<Room> room);
  Room& open_unlisted(std::unique_ptr<Room> room);
  void unlist(const Room& room);
  void close(Room& room);

  /// For a room with a code. Only one game may have open rooms.
  void set_open(Room& room, bool is_open);

  /// The open rooms that someone is in, by their codes.
  const std::map<std::string, const Room*>& on_show() const { return on_show_; }

  /// Holds an empty room until then, for a key or its code to bring it back.
  void keep(Room& room, TimePoint until);
  void stop_keeping(Room& room);

  /// Closes the kept rooms that have the least time left, until no more than `most` remain.
  void keep_at_most(std::size_t most);

  /// From now on `key`, which no seat has, finds this one.
  void give_key(Seat& seat, std::string key);
  void forget_key(Seat& seat);
  Seat* seat_with_key(const std::string& key) const;
  bool has_keys() const { return !keys_.empty(); }

  /// Frees the closed rooms, which callers may have been using until now.
  void sweep() { closed_.clear(); }

  std::size_t in_use() const { return open_.size() - kept_.size(); }
  std::size_t kept() const { return kept_.size(); }

 private:
  void set_the_deadline();
  void show_or_hide(const Room& room);

  std::unordered_map<const Room*, std::unique_ptr<Room>> open_;
  std::map<std::pair<const Game*, std::string>, Room*> listed_;
  std::map<std::string, const Room*> on_show_;
  KeyIndex keys_;
  KeptRooms kept_;
  Deadline first_to_be_given_up_;
  std::vector<std::unique_ptr<Room>> closed_;
};

}  // namespace lobby
