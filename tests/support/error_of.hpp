#pragma once

#include <string>

#include "config/system/error.hpp"

namespace test {

/// The text of the config::Error that `action` throws.
template <typename Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const config::Error& error) {
    return error.what();
  }
  return "(no error)";
}

}  // namespace test
