#pragma once

#include <optional>
#include <string>

#include "client/net/connection.hpp"

namespace numlock {

/// For games against the CPU with no server. After each save of the high scores, `save_failure`
/// says why that failed, or is empty; it must outlive the connections.
/// Throws if the score file cannot be read.
client::ConnectionFactory connect_offline(std::optional<std::string>& save_failure);

}  // namespace numlock
