#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/hangman/commands.hpp"
#include "client/hangman/dialogue.hpp"
#include "client/terminal/screen.hpp"

namespace hangman {

struct LogLine {
  std::string text;
  client::Style style = client::Style::normal;
};

/// The line being typed: chat, or a command's argument.
struct Field {
  const Command* command = nullptr;
  client::LineEditor line{"", max_message_bytes};
  bool has_paste = false;  // and so is never taken for a command's name
};

/// What a room's page shows besides the game itself.
struct Scene {
  std::deque<LogLine> log;
  std::optional<Field> field;
  std::string hint;  // why the last key did nothing
  std::string clocks;
  std::string invitation;  // the command for a friend
  int won = 0;
  int lost = 0;
  bool shows_help = false;
  bool ignores_keys = false;
  bool has_start_page = false;
};

void draw(client::Screen& screen, const Dialogue& game, const Scene& scene);

}  // namespace hangman
