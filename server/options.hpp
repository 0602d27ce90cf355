#pragma once

#include <spdlog/common.h>

#include <cstdint>
#include <optional>

#include "config/reader/load.hpp"

namespace server {

struct Options {
  config::Overrides overrides;
  std::optional<std::uint64_t> seed;
  spdlog::level::level_enum log_level = spdlog::level::info;
  bool check = false;
  bool show_words = false;
};

/// None if the help or the version was asked for, and printed. Throws config::Error.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace server
