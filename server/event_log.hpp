#pragma once

#include <string>

#include "lobby/events.hpp"
#include "server/log.hpp"

namespace server {

LogLevel level_of(const lobby::Event& event);

/// The event as one line of the log.
std::string describe(const lobby::Event& event);

}  // namespace server
