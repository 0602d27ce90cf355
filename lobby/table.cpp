#include "lobby/table.hpp"

namespace lobby {

Table::Table(std::uint64_t number, std::string_view room) : Numbered{number}, labels_{room} {
  name_starts_.fill(static_cast<std::uint16_t>(room.size()));
}

std::string_view Table::name(Seat seat) const {
  const std::size_t end = seat == 0 ? name_starts_[1] : labels_.size();
  return std::string_view{labels_}.substr(0, end).substr(name_starts_.at(seat));
}

void Table::set_name(Seat seat, std::string_view name) {
  labels_.replace(name_starts_.at(seat), this->name(seat).size(), name);
  labels_.shrink_to_fit();
  if (seat == 0) {
    name_starts_[1] = static_cast<std::uint16_t>(name_starts_[0] + name.size());
  }
}

}  // namespace lobby
