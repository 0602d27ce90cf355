#include "lobby/room.hpp"

#include <algorithm>

#include "lobby/player.hpp"
#include "lobby/text/labels.hpp"

namespace lobby {

bool Seat::is_linked() const { return player != nullptr && !player->is_cut_off(); }

std::string Seat::label() const {
  if (name.empty()) {
    return "Player " + std::to_string(namesake);
  }
  return namesake == 1 ? name : name + '#' + std::to_string(namesake);
}

Seat& Room::add_seat(std::string_view name) {
  Seat seat{.room = *this, .number = 1, .name = std::string{name}};
  while (std::ranges::count(seats_, seat.number, &Seat::number) > 0) {
    ++seat.number;
  }
  if (name.empty()) {
    const auto dropped = std::ranges::find_if(seats_, [this](const Seat& other) {
      return other.name.empty() && !other.is_linked() && !has_stand_in(other);
    });
    seat.namesake = dropped != seats_.end() ? dropped->namesake : seat.number;
  }
  while (std::ranges::any_of(seats_, [&seat](const Seat& other) {
    return other.is_linked() && text::is_same_name(other.label(), seat.label());
  })) {
    ++seat.namesake;
  }
  return seats_.emplace_back(std::move(seat));
}

bool Room::has_stand_in(const Seat& seat) const {
  return !seat.is_linked() && std::ranges::any_of(seats_, [&seat](const Seat& other) {
    return other.owner > seat.owner && text::is_same_name(other.label(), seat.label());
  });
}

TimePoint Room::awaited_until() const {
  return std::ranges::max_element(seats_, {}, &Seat::awaited_until)->awaited_until;
}

std::size_t Room::headcount() const {
  return seats_.size() -
         static_cast<std::size_t>(std::ranges::count(seats_, nullptr, &Seat::player));
}

}  // namespace lobby
