#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace server {

/// Raises this process's soft limit on descriptors to fit `connections`, as far as the hard limit
/// allows. Returns a warning if that is not far enough.
std::optional<std::string> allow_descriptors_for(std::size_t connections);

}  // namespace server
