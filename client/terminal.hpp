#pragma once

#include "lobby/pinned.hpp"

namespace client {

/// The player's side of things, as a wait for events sees it: the line console or the full screen.
class Terminal : lobby::Pinned {
 public:
  virtual ~Terminal() = default;

  virtual bool wants_input() const = 0;

  /// Standard input is readable, or has ended.
  virtual void read_input() = 0;

  /// Leaves the terminal as it was found, until redraw.
  virtual void release() = 0;

  /// Takes the terminal back, at whatever size it now has.
  virtual void redraw() = 0;
};

}  // namespace client
