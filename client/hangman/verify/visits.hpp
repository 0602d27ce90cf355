#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "client/hangman/verify/evidence.hpp"
#include "client/hangman/verify/game.hpp"
#include "client/hangman/verify/network.hpp"

namespace hangman::verify {

/// The specification's number of clients.
inline constexpr std::size_t slots = 3;

/// The empty message.
inline constexpr std::string_view start_of_a_game{"\0", 1};

/// Is given each piece of the text that shows how the check is getting on.
using Progress = std::function<void(std::string_view)>;

/// Opens the check's connections, and keeps them within its limits.
class Visits {
 public:
  struct Visit {
    Wire wire;
    Exchange first;
  };

  Visits(Network& network, Evidence& evidence, Progress progress);

  /// Throws LimitReached.
  Wire connect();

  /// Connects and sends `start`. If it is turned away it tries again for a while, since a server
  /// may be slow to free the slot of a game that has ended.
  Visit enter(std::string_view start, lobby::Duration patience = limit::patience);

  /// A game on a server that has shown that it can start one. If it does not now, `rule` is broken,
  /// and the Fault has the other two texts.
  Game start_game(Rule rule, std::string_view expected, std::string_view likely);

  /// Loses the games, a guess at a time in each, so that the server ends every one itself.
  void finish(std::vector<Game>& games) const;

  void begin_step(std::string_view title) const;
  std::size_t count() const { return count_; }
  Network& network() const { return network_; }
  Evidence& evidence() const { return evidence_; }

 private:
  Network& network_;
  Evidence& evidence_;
  Progress progress_;
  lobby::TimePoint deadline_;
  lobby::TimePoint next_dot_;
  std::size_t count_ = 0;
};

}  // namespace hangman::verify
