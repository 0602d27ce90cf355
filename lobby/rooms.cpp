#include "lobby/rooms.hpp"

#include <optional>

namespace lobby {

Rooms::Rooms(Agenda& agenda)
    : first_to_be_given_up_{agenda, [this] { keep_at_most(kept_.size() - 1); }} {}

Room* Rooms::find(const Game& game, const std::string& code) const {
  const auto entry = listed_.find({&game, code});
  return entry == listed_.end() ? nullptr : entry->second;
}

std::vector<Room*> Rooms::all_of(const Game& game) const {
  std::vector<Room*> found;
  for (const auto& [address, room] : open_) {
    if (&room->game() == &game) {
      found.push_back(room.get());
    }
  }
  return found;
}

Room& Rooms::open_unlisted(std::unique_ptr<Room> room) {
  const Room* address = room.get();
  return *(open_[address] = std::move(room));
}

Room& Rooms::open(std::unique_ptr<Room> room) {
  Room& opened = open_unlisted(std::move(room));
  listed_.try_emplace({&opened.game(), opened.code()}, &opened);
  return opened;
}

void Rooms::unlist(const Room& room) {
  const auto entry = listed_.find({&room.game(), room.code()});
  if (entry != listed_.end() && entry->second == &room) {
    listed_.erase(entry);
  }
}

void Rooms::close(Room& room) {
  if (room.is_kept()) {
    stop_keeping(room);
    room.given_up();
  }
  unlist(room);
  set_open(room, false);
  for (Seat& seat : room.seats()) {
    forget_key(seat);
  }
  closed_.push_back(std::move(open_.extract(&room).mapped()));
}

void Rooms::set_open(Room& room, bool is_open) {
  room.is_open_ = is_open;
  show_or_hide(room);
}

void Rooms::show_or_hide(const Room& room) {
  if (room.is_open() && !room.is_kept()) {
    on_show_[room.code()] = &room;
  } else if (const auto entry = on_show_.find(room.code());
             entry != on_show_.end() && entry->second == &room) {
    on_show_.erase(entry);
  }
}

void Rooms::keep(Room& room, TimePoint until) {
  if (room.code().empty()) {
    unlist(room);  // the queue goes on without it
  }
  room.keeping_ = kept_.emplace(until, &room);
  show_or_hide(room);
  set_the_deadline();
}

void Rooms::stop_keeping(Room& room) {
  if (const auto entry = std::exchange(room.keeping_, std::nullopt)) {
    kept_.erase(*entry);
    show_or_hide(room);
    set_the_deadline();
  }
}

void Rooms::keep_at_most(std::size_t most) {
  while (kept_.size() > most) {
    close(*kept_.begin()->second);
  }
}

void Rooms::set_the_deadline() {
  first_to_be_given_up_.set(kept_.empty() ? std::nullopt : std::optional{kept_.begin()->first});
}

void Rooms::give_key(Seat& seat, std::string key) {
  seat.by_key = keys_.emplace(std::move(key), &seat).first;
}

void Rooms::forget_key(Seat& seat) {
  seat.awaited_until = {};
  if (const auto entry = std::exchange(seat.by_key, std::nullopt)) {
    keys_.erase(*entry);
  }
}

Seat* Rooms::seat_with_key(const std::string& key) const {
  const auto entry = keys_.find(key);
  return entry == keys_.end() ? nullptr : entry->second;
}

}  // namespace lobby
