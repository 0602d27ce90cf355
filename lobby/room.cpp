#include "lobby/room.hpp"

#include <algorithm>

namespace lobby {

std::string Seat::label() const {
  if (name.empty()) {
    return "Player " + std::to_string(number);
  }
  return namesake == 1 ? name : name + '#' + std::to_string(namesake);
}

void Room::name_seat(Seat& seat, std::string_view name) {
  if (seat.name == name) {
    return;
  }
  seat.name = name;
  seat.namesake = 1;
  const auto has_same_label = [&seat](const Seat& other) {
    return &other != &seat && other.name == seat.name && other.namesake == seat.namesake;
  };
  while (std::ranges::any_of(seats_, has_same_label)) {
    ++seat.namesake;
  }
}

Seat& Room::add_seat() {
  int number = 1;
  while (std::ranges::count(seats_, number, &Seat::number) > 0) {
    ++number;
  }
  seats_.push_back({*this, number});
  return seats_.back();
}

std::size_t Room::headcount() const {
  return seats_.size() -
         static_cast<std::size_t>(std::ranges::count(seats_, nullptr, &Seat::player));
}

Room* Rooms::find(const Game& game, const std::string& code) const {
  const auto entry = listed_.find({&game, code});
  return entry == listed_.end() ? nullptr : entry->second;
}

Room& Rooms::keep(std::unique_ptr<Room> room) {
  const Room* key = room.get();
  return *(open_[key] = std::move(room));
}

Room& Rooms::open(std::unique_ptr<Room> room) {
  Room& opened = keep(std::move(room));
  listed_.try_emplace({&opened.game(), opened.code()}, &opened);
  return opened;
}

void Rooms::unlist(const Room& room) {
  if (find(room.game(), room.code()) == &room) {
    listed_.erase({&room.game(), room.code()});
  }
}

void Rooms::list_seat(Seat& seat, std::string key) {
  seat.listing = seats_.emplace(std::move(key), &seat);
}

void Rooms::unlist(Seat& seat) {
  if (const auto listing = std::exchange(seat.listing, std::nullopt)) {
    seats_.erase(*listing);
  }
}

std::vector<Seat*> Rooms::seats_listed_under(const std::string& key, std::size_t limit) const {
  std::vector<Seat*> found;
  auto [entry, end] = seats_.equal_range(key);
  for (; entry != end && found.size() < limit; ++entry) {
    found.push_back(entry->second);
  }
  return found;
}

void Rooms::remove_empty_seats(Room& room) {
  for (Seat& seat : room.seats()) {
    if (seat.player == nullptr) {
      unlist(seat);
    }
  }
  room.seats().remove_if([](const Seat& seat) { return seat.player == nullptr; });
}

void Rooms::close(Room& room) {
  unlist(room);
  for (Seat& seat : room.seats()) {
    unlist(seat);
  }
  closed_.push_back(std::move(open_.extract(&room).mapped()));
}

}  // namespace lobby
