#include "lobby/room.hpp"

#include <algorithm>

#include "lobby/text/labels.hpp"

namespace lobby {

std::string Seat::label() const {
  if (name.empty()) {
    return "Player " + std::to_string(number);
  }
  return namesake == 1 ? name : name + '#' + std::to_string(namesake);
}

void Room::name_seat(Seat& seat, std::string_view name) {
  if (text::is_same_name(seat.name, name)) {
    return;
  }
  seat.name = name;
  seat.namesake = 1;
  const auto has_same_label = [&seat](const Seat& other) {
    return &other != &seat && other.namesake == seat.namesake &&
           text::is_same_name(other.name, seat.name);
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

TimePoint Room::awaited_until() const {
  return std::ranges::max_element(seats_, {}, &Seat::awaited_until)->awaited_until;
}

std::size_t Room::headcount() const {
  return seats_.size() -
         static_cast<std::size_t>(std::ranges::count(seats_, nullptr, &Seat::player));
}

}  // namespace lobby
