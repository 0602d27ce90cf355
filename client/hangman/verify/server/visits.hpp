#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/findings.hpp"
#include "client/hangman/verify/server/game.hpp"
#include "client/hangman/verify/server/network.hpp"

namespace hangman::verify {

/// Opens and ends the check's connections, within its limits.
class Visits {
 public:
  Visits(Network& network, Findings& findings, Progress progress);

  /// The game is judged into `findings`. Throws Stopped.
  Game connect(Findings& findings);

  /// The first game of all, which judges the start and finds out how this server can be made to
  /// begin. Throws Unreachable, or Stopped if it cannot.
  Game open_first_game(Findings& findings);

  /// Begins `game` in that way.
  void begin(Game& game) const;

  /// A game in a slot that should be free. If the server is slow to free it, this tries again for a
  /// while. If no game begins, the rule that explains why has failed. Throws Stopped.
  Game take_free_slot(Findings& findings);

  /// Loses the games, a guess at a time in each, so that the server ends every one itself.
  static void finish(std::vector<Game>& games);

  /// Ends the connections, and hangs up on any that the server has not closed.
  void leave(std::vector<Game>& games);

  void begin_step(std::string_view title) const;
  std::size_t count() const { return count_; }
  Network& network() const { return network_; }
  const Habits& habits() const { return habits_; }

 private:
  void judge_board_before_start(Game& game);
  void blame_for_no_game(const Exchange& opening);

  Network& network_;
  Findings& findings_;
  Progress progress_;
  Habits habits_;
  lobby::TimePoint deadline_;
  lobby::TimePoint next_dot_;
  std::size_t count_ = 0;

  std::string start_{empty_message};
  bool speaks_first_ = false;  // in a way that would spoil the answer to the start
  bool has_just_hung_up_ = false;
  bool has_left_in_mid_game_ = false;
};

}  // namespace hangman::verify
