#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>

#include "client/hangman/commands.hpp"
#include "client/hangman/dialogue/dialogue.hpp"
#include "client/hangman/screen/pages.hpp"
#include "client/terminal/canvas.hpp"

namespace hangman {

/// The line being typed: chat, or a command's argument.
struct Field {
  const Command* command = nullptr;
  client::LineEditor line{};
  bool has_paste = false;      // pasted text is never run as a command
  bool began_as_chat = false;  // until a command's name and a space were typed
  std::string doubted{};  // text that might be a command or chat; a second Enter sends it as it is
};

/// The choice of an argument for /list or /level.
struct Picker {
  const Command* command = nullptr;
  std::size_t row = 0;
};

/// What a room's page shows besides the game itself.
struct Scene {
  std::deque<StyledLine> log;
  Paging paging;
  std::optional<Field> field;
  std::optional<Picker> picker;
  std::string complaint;               // why the last key did nothing
  std::optional<Round> earlier_round;  // which was cut short; its summary covers the game
  std::string why_cut_short;
  std::string clocks;
  std::string skip_warning;
  std::string invitation;        // the command for a friend
  std::string before_last_find;  // the word's pattern as it was then
  int won = 0;
  int lost = 0;
  bool may_skip = false;
  bool doubts_code = false;  // the player asked to join a room, and has not chosen to wait in it
  bool shows_help = false;
  bool ignores_keys = false;  // just after a word, when a late guess must not quit or play on
  bool has_start_page = false;
};

Role own_role(const Dialogue& game);

/// As the others see it, such as "Ada#2". Empty for a nameless player whom nobody sees.
std::string own_name(const Dialogue& game);

/// Null unless the room plays in rounds.
const Round* round_of(const Dialogue& game);

/// Whether the game has failed at a point where the player should see their round before the menu.
bool has_last_summary(const Dialogue& game);
std::string failure_as_sentence(const Dialogue& game);

/// Returns where the cursor belongs, if anywhere. It sets how far the scene's pages go.
std::optional<client::Position> draw(client::Canvas& canvas, const Dialogue& game, Scene& scene);

}  // namespace hangman
