#pragma once

#include "lobby/deadline.hpp"
#include "lobby/hangman/host/participant.hpp"
#include "lobby/hangman/overview.hpp"

namespace hangman {

/// Tells a player of the lobby, at once and then as it changes, for as long as this exists.
/// It looks afresh every second, so that no game has to tell it anything.
class Looker {
 public:
  explicit Looker(Participant& player);

  /// Has the next look told even if nothing has changed, which shows that the link is alive.
  void tell_again() { told_ = {}; }

 private:
  void look();

  Participant& player_;
  Overview told_;
  lobby::Deadline next_look_;
};

}  // namespace hangman
