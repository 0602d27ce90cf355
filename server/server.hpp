#pragma once

#include "config/reader/load.hpp"
#include "server/log.hpp"
#include "server/options.hpp"

namespace server {

/// Blocks SIGHUP and SIGUSR1, which would kill a server that is still starting. One that arrives
/// meanwhile stays pending, and serve answers it.
void hold_signals();

/// Listens, prints the banner, and hosts games until a signal ends it.
/// Throws if it cannot start.
void serve(const Options& options, config::Settings settings, Log& log);

}  // namespace server
