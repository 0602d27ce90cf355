#pragma once

#include <cstdint>
#include <optional>

#include "config/configuration.hpp"
#include "server/log.hpp"

namespace server {

struct Options {
  config::Overrides overrides;
  std::optional<std::uint64_t> seed;
  LogLevel log_level = LogLevel::info;
  bool check = false;
};

/// None if the help or the version was asked for, and printed. Throws config::Error.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace server
