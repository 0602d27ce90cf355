#include "lobby/slots.hpp"

namespace lobby {

std::optional<Refusal> Slots::refusal(const Address& address, const Limits& limits) const {
  if (used_ >= limits.max_clients) {
    return Refusal::server_full;
  }
  return is_address_full(address, limits) ? std::optional{Refusal::address_full} : std::nullopt;
}

bool Slots::is_address_full(const Address& address, const Limits& limits) const {
  const auto entry = by_address_.find(address);
  return limits.max_clients_per_address > 0 && entry != by_address_.end() &&
         entry->second >= limits.max_clients_per_address;
}

void Slots::take(const Address& address) {
  ++used_;
  ++by_address_[address];
}

void Slots::release(const Address& address) {
  --used_;
  if (--by_address_.at(address) == 0) {
    by_address_.erase(address);
  }
}

}  // namespace lobby
