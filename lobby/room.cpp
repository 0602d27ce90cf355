#include "lobby/room.hpp"

#include <algorithm>

namespace lobby {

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

void Rooms::close(const Room& room) {
  unlist(room);
  closed_.push_back(std::move(open_.extract(&room).mapped()));
}

}  // namespace lobby
