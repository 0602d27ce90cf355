#pragma once

#include <map>
#include <string>

#include "client/hangman/clocks.hpp"
#include "client/hangman/dialogue/dialogue.hpp"
#include "client/terminal/console.hpp"

namespace hangman {

/// Prints a game line by line. A person at a terminal is told more than a pipe is.
class LinePrinter {
 public:
  LinePrinter(client::Console& console, bool shows_clocks)
      : console_{console}, shows_clocks_{shows_clocks} {}

  void print(const Update& update);

  /// Prints each clock when it first shows, and once more shortly before it runs out.
  void print_clocks();

  /// After an empty line. Only a person gets it.
  void print_summary(const Round& round);

  /// Prints an empty line, if a board has been printed since the last call.
  void leave_a_line_after_the_board();

 private:
  void print_news_of(const RoomState& room);

  client::Console& console_;
  bool shows_clocks_;
  Clocks clocks_{[this] { print_clocks(); }};
  std::map<std::string, bool> printed_clocks_;  // by event: whether for the last time
  std::string printed_warning_;
  RoomState last_room_;
  bool has_printed_a_board_ = false;
};

}  // namespace hangman
