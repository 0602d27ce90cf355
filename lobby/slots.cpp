#include "lobby/slots.hpp"

namespace lobby {

std::optional<Refusal> Slots::refusal(const Address& address, const Limits& limits) const {
  if (used_ >= limits.max_clients) {
    return Refusal::server_full;
  }
  if (limits.max_clients_per_address > 0) {
    const auto entry = by_address_.find(address);
    if (entry != by_address_.end() && entry->second >= limits.max_clients_per_address) {
      return Refusal::address_full;
    }
  }
  return std::nullopt;
}

Slots::Ticket Slots::take(const Address& address) {
  const Ticket ticket = by_address_.try_emplace(address).first;
  ++ticket->second;
  ++used_;
  return ticket;
}

void Slots::release(Ticket ticket) {
  --used_;
  if (--ticket->second == 0) {
    by_address_.erase(ticket);
  }
}

}  // namespace lobby
