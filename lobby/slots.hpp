#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "lobby/events.hpp"
#include "lobby/limits.hpp"

namespace lobby {

/// Counts connected players, in all and by address.
class Slots {
 public:
  std::optional<Refusal> refusal(const Address& address, const Limits& limits) const;
  bool is_address_full(const Address& address, const Limits& limits) const;
  void take(const Address& address);
  void release(const Address& address);

  std::size_t used() const { return used_; }
  std::size_t addresses() const { return by_address_.size(); }

 private:
  std::map<Address, std::size_t> by_address_;
  std::size_t used_ = 0;
};

}  // namespace lobby
