#include "lobby/rooms.hpp"

#include <optional>

namespace lobby {

Rooms::Rooms(Agenda& agenda)
    : first_to_be_given_up_{agenda, [this] { keep_at_most(kept_.size() - 1); }} {}

Room* Rooms::find(const Game& game, const std::string& code) const {
  const auto entry = listed_.find({&game, code});
  return entry == listed_.end() || entry->second->is_kept() ? nullptr : entry->second;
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
  const std::pair code{&opened.game(), opened.code()};
  if (const auto old = listed_.find(code); old != listed_.end() && old->second->is_kept()) {
    close(*old->second);
  }
  listed_.try_emplace(code, &opened);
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
  for (Seat& seat : room.seats()) {
    list_seat(seat, "", "");
  }
  closed_.push_back(std::move(open_.extract(&room).mapped()));
}

void Rooms::keep(Room& room, TimePoint until) {
  if (room.code().empty()) {
    unlist(room);  // the queue goes on without it
  }
  room.keeping_ = kept_.emplace(until, &room);
  set_the_deadline();
}

void Rooms::stop_keeping(Room& room) {
  if (const auto entry = std::exchange(room.keeping_, std::nullopt)) {
    kept_.erase(*entry);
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

void Rooms::list_seat(Seat& seat, std::string name, std::string key) {
  forget_name(seat);
  forget_key(seat);
  if (!name.empty()) {
    seat.by_name = names_.emplace(std::move(name), &seat);
  }
  if (!key.empty()) {
    seat.by_key = keys_.emplace(std::move(key), &seat);
  }
}

void Rooms::forget_name(Seat& seat) {
  if (const auto entry = std::exchange(seat.by_name, std::nullopt)) {
    names_.erase(*entry);
  }
}

void Rooms::forget_key(Seat& seat) {
  seat.awaited_until = {};
  if (const auto entry = std::exchange(seat.by_key, std::nullopt)) {
    keys_.erase(*entry);
  }
}

std::vector<Seat*> Rooms::seats_named(const std::string& name, std::size_t limit) const {
  std::vector<Seat*> found;
  for (auto [entry, end] = names_.equal_range(name); entry != end && found.size() < limit;
       ++entry) {
    if (!entry->second->room.is_kept()) {
      found.push_back(entry->second);
    }
  }
  return found;
}

Seat* Rooms::seat_with_key(const std::string& key) const {
  const auto entry = keys_.find(key);
  return entry == keys_.end() ? nullptr : entry->second;
}

void Rooms::remove_empty_seats(Room& room, TimePoint then) {
  for (auto seat = room.seats().begin(); seat != room.seats().end();) {
    if (seat->player == nullptr && seat->awaited_until <= then) {
      list_seat(*seat, "", "");
      seat = room.seats().erase(seat);
    } else {
      ++seat;
    }
  }
}

}  // namespace lobby
