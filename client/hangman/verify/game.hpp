#pragma once

#include <functional>

#include "client/hangman/verify/evidence.hpp"
#include "client/hangman/verify/wire.hpp"

namespace hangman::verify {

/// One game, judged as it is played. Whatever breaks a rule throws a Fault.
class Game {
 public:
  /// `first` is the answer to the start, which has been sent on `wire`.
  Game(Wire wire, Exchange first, Evidence& evidence);

  void guess(char letter, const Doubt& doubts = {});

  /// Sends the length byte, and the letter only when `pause` has returned.
  void guess_in_two_pieces(char letter, const std::function<void()>& pause);

  bool is_over() const { return is_over_; }
  const Record& record() const { return record_; }
  const Board& board() const { return record_.board; }

 private:
  void judge(char letter, Exchange exchange);

  Wire wire_;
  Evidence* evidence_;
  Record record_;
  bool is_over_ = false;
};

}  // namespace hangman::verify
