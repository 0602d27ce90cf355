#pragma once

#include <unistd.h>

#include <utility>

#include "lobby/pinned.hpp"

namespace config {

/// Owns a file descriptor, or none if it is negative.
class Descriptor : lobby::Pinned {
 public:
  explicit Descriptor(int number = -1) : number_{number} {}
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

  void reset(int number = -1) {
    if (const int old = std::exchange(number_, number); old >= 0) {
      close(old);
    }
  }

 private:
  int number_;
};

}  // namespace config
