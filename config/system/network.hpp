#pragma once

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <cstdint>
#include <string_view>

/// What the server and the clients agree on below the protocols.
namespace config {

inline constexpr std::uint16_t default_hangman_port = 8080;
inline constexpr std::uint16_t default_numlock_port = 7331;
inline constexpr std::uint16_t highest_port = 65535;

/// Stands for the guest's name in lobby-ssh's join commands. A guest who types it unchanged is
/// asked for a name.
inline constexpr std::string_view name_placeholder = "NAME";

/// lobby-ssh sets this variable for a guest's client, to the number of a socket. For each byte that
/// the client writes there, it gets one back once the guest's own ssh has been heard from.
inline constexpr const char* guest_check_variable = "HANGMAN_LOBBY_GUEST_CHECK";

/// With this exit status, a guest's Hangman client asks lobby-ssh for NumLock in its place.
inline constexpr int status_for_numlock = 3;

/// Has the kernel end the connection within 90 s of its peer vanishing. Never give it a listener:
/// macOS does not pass the idle time on, and up to version 13 drops a listener that has gone idle.
///
/// Silence is given 40 s, and so is unanswered data. The two add up when something, such as a chat
/// line, is sent just before the silence runs out.
inline void watch_for_dead_peer(int socket) {
  constexpr int idle_s = 20;
  constexpr int interval_s = 10;
  constexpr int probes = 2;
  constexpr int unanswered_s = idle_s + probes * interval_s;
  // These fail only if the connection has ended already, which the next read finds.
  const auto set = [socket](int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
  };
  // The second of each pair is for a peer that vanishes with data on its way, when no probe is
  // sent.
#ifdef __linux__
  set(IPPROTO_TCP, TCP_KEEPIDLE, idle_s);
  set(IPPROTO_TCP, TCP_USER_TIMEOUT, unanswered_s * 1000);
#else
  set(IPPROTO_TCP, TCP_KEEPALIVE, idle_s);
  set(IPPROTO_TCP, TCP_RXT_CONNDROPTIME, unanswered_s);
#endif
  set(IPPROTO_TCP, TCP_KEEPINTVL, interval_s);
  set(IPPROTO_TCP, TCP_KEEPCNT, probes);
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
}

}  // namespace config
