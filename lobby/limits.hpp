#pragma once

#include <cstddef>

#include "lobby/time.hpp"

namespace lobby {

/// What a host may set for the whole lobby. A timeout or per-address cap of zero is off.
struct Limits {
  std::size_t max_clients = 3;
  std::size_t max_clients_per_address = 0;
  std::size_t max_room_size = 8;
  Duration start_timeout = std::chrono::seconds{120};
  Duration partner_timeout = std::chrono::seconds{600};
  Duration turn_timeout = std::chrono::seconds{300};
};

}  // namespace lobby
