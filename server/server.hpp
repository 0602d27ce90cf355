#pragma once

#include "config/reader/load.hpp"
#include "server/log.hpp"
#include "server/options.hpp"

namespace server {

/// Listens, prints the banner, and hosts games until a signal ends it.
/// Throws if it cannot start.
void serve(const Options& options, config::Settings settings, Log& log);

}  // namespace server
