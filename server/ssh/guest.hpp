#pragma once

#include <libssh/server.h>

#include <string>

#include "server/ssh/options.hpp"

namespace gateway {

/// Serves one connection to its end, in a process of its own: SIGTERM asks it to finish, and
/// SIGALRM ends it. `host` is this machine's name in the join command that the guest is shown.
/// Unless `refusal` is empty, the guest is told that and gets no game.
void serve_guest(ssh_bind identity, int socket, const Options& options, const std::string& host,
                 const std::string& refusal);

}  // namespace gateway
