#pragma once

#include "config/reader/load.hpp"
#include "server/log.hpp"
#include "server/options.hpp"

namespace server {

/// Keeps SIGHUP and SIGUSR1, which would end the process, waiting until serve can answer them.
void hold_signals();

/// Listens, prints the banner, and hosts games until a signal ends it.
/// Throws if it cannot start.
void serve(const Options& options, config::Settings settings, Log& log);

}  // namespace server
