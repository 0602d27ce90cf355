#pragma once

#include <stdexcept>

namespace config {

/// Something that the user gave us is wrong: an argument or a file. The text says what, and where.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace config
