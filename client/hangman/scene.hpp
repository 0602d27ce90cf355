#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/hangman/dialogue.hpp"
#include "client/hangman/options.hpp"
#include "client/terminal/screen.hpp"

namespace hangman {

struct LogLine {
  std::string text;
  client::Style style = client::Style::normal;
};

/// What the full screen shows besides the game itself. It lasts from one game to the next.
struct Scene {
  std::deque<LogLine> log;
  std::optional<std::string> chat;  // the line being typed, while chat is open
  std::string hint;                 // why the last key did nothing
  int won = 0;
  int lost = 0;
};

void draw(client::Screen& screen, const Options& options, const Dialogue& game, const Scene& scene);

}  // namespace hangman
