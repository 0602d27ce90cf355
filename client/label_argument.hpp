#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <string_view>

#include "config/error.hpp"
#include "lobby/labels.hpp"

namespace client {

/// The value of `flag`, or empty if it was not given. Throws config::Error if it is not allowed.
inline std::string label_argument(std::string_view flag, const std::optional<std::string>& given,
                                  bool (*is_allowed)(std::string_view) = lobby::is_label) {
  if (given && !is_allowed(*given)) {
    throw config::Error{fmt::format("{} must be {}, not \"{}\"", flag, lobby::label_rule, *given)};
  }
  return given.value_or("");
}

}  // namespace client
