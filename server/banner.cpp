#include "server/banner.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <array>
#include <memory>

#include "lobby/text/text.hpp"

namespace server {
namespace {
bool is_v6(const std::string& address) { return text::contains(address, ":"); }
}  // namespace

std::string listening_line(const std::string& title, const std::string& address,
                           std::uint16_t port) {
  return fmt::format("{}: listening on {}:{}\n", title,
                     is_v6(address) ? "[" + address + "]" : address, port);
}

std::vector<std::string> reachable_addresses(const std::string& address,
                                             const std::vector<std::string>& machine) {
  std::vector<std::string> reachable =
      address == "0.0.0.0" || address == "::" ? machine : std::vector{address};
  if (!is_v6(address)) {
    std::erase_if(reachable, is_v6);
  }
  return reachable;
}

std::string banner(const std::string& address, const std::vector<Service>& services,
                   const std::vector<std::string>& machine) {
  std::string lines;
  for (const Service& service : services) {
    lines += listening_line(service.title, address, service.port);
  }
  lines += "To play, run this in another terminal:\n";
  for (const Service& service : services) {
    for (const std::string& each : reachable_addresses(address, machine)) {
      lines += fmt::format("  {} {} {}\n", service.client, each, service.port);
    }
  }
  lines += "Add --screen to play Hangman in the full screen, with rounds and clues.\n";
  if (address.starts_with("127.") || address == "::1") {
    lines += "Only this machine can join. To let other machines in, add --host 0.0.0.0\n";
  }
  return lines;
}

std::vector<std::string> machine_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return {"localhost"};
  }
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, freeifaddrs};
  std::vector<std::string> addresses;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    std::array<char, NI_MAXHOST> host{};
    // On macOS, getnameinfo would name a link's hardware address too.
    const int family = entry->ifa_addr != nullptr ? entry->ifa_addr->sa_family : AF_UNSPEC;
    if ((family == AF_INET || family == AF_INET6) && (entry->ifa_flags & IFF_UP) != 0 &&
        getnameinfo(entry->ifa_addr, sizeof(sockaddr_in6), host.data(), host.size(), nullptr, 0,
                    NI_NUMERICHOST) == 0 &&
        !text::contains(host.data(), "%")) {
      addresses.emplace_back(host.data());
    }
  }
  return addresses;
}

}  // namespace server
