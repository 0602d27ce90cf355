#pragma once

namespace lobby {

/// A base for objects that others point at, or that own a resource: no copying, no moving.
class Pinned {
 public:
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;

 protected:
  Pinned() = default;
  ~Pinned() = default;
};

}  // namespace lobby
