#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "lobby/events.hpp"
#include "lobby/limits.hpp"

namespace lobby {

/// Counts connected players, in all and by address.
class Slots {
  using Counts = std::map<Address, std::size_t>;

 public:
  /// Stands for one taken slot.
  using Ticket = Counts::iterator;

  std::optional<Refusal> refusal(const Address& address, const Limits& limits) const;
  Ticket take(const Address& address);
  void release(Ticket ticket);

  std::size_t used() const { return used_; }
  std::size_t addresses() const { return by_address_.size(); }

 private:
  Counts by_address_;
  std::size_t used_ = 0;
};

}  // namespace lobby
