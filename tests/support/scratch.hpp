#pragma once

#include <string>
#include <string_view>

#include "lobby/pinned.hpp"

namespace test {

/// A temporary folder, removed with all that is in it.
class Scratch : lobby::Pinned {
 public:
  Scratch();
  ~Scratch();

  std::string path(std::string_view name = "") const { return folder_ + "/" + std::string{name}; }

  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;

 private:
  std::string folder_;
};

}  // namespace test
