#include "server/net/descriptor_limit.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>

namespace server {

std::optional<std::string> allow_descriptors_for(std::size_t connections) {
  constexpr rlim_t for_listeners_and_files = 32;
  const rlim_t wanted = connections + for_listeners_and_files;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{std::max(limit.rlim_cur, std::min(wanted, limit.rlim_max)), limit.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) {
    limit = raised;
  }
  if (limit.rlim_cur >= wanted) {
    return std::nullopt;
  }
  return fmt::format(
      "limits.max_clients needs {} descriptors, but the system allows this process {}; raise its "
      "hard limit (ulimit -Hn, or LimitNOFILE under systemd), or some clients will have to wait",
      wanted, limit.rlim_cur);
}

}  // namespace server
