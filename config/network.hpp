#pragma once

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <cstdint>

/// What the server and the clients agree on below the protocols.
namespace config {

inline constexpr std::uint16_t default_hangman_port = 8080;
inline constexpr std::uint16_t default_numlock_port = 7331;
inline constexpr std::uint16_t highest_port = 65535;

/// Has the kernel end the connection 90 s after its peer vanishes: a minute of silence, then three
/// unanswered probes. False if it will not.
inline bool watch_for_dead_peer(int socket) {
  constexpr int idle_s = 60;
  constexpr int interval_s = 10;
  const auto set = [socket](int level, int name, int value) {
    return setsockopt(socket, level, name, &value, sizeof value) == 0;
  };
  return set(SOL_SOCKET, SO_KEEPALIVE, 1) && set(IPPROTO_TCP, TCP_KEEPIDLE, idle_s) &&
         set(IPPROTO_TCP, TCP_KEEPINTVL, interval_s) &&
         set(IPPROTO_TCP, TCP_USER_TIMEOUT, (idle_s + 3 * interval_s) * 1000);
}

}  // namespace config
