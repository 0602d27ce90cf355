#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/screen/key_table.hpp"
#include "client/hangman/screen/pages.hpp"
#include "lobby/hangman/room_state.hpp"
#include "lobby/hangman/round.hpp"

// What takes the place of the board: a round's summary, the help and the picker.
namespace hangman {

/// All but the headline.
Sheet summary_sheet(const Round& round, int width);

/// Every command, faint if its key does nothing just now, and the other keys that act.
Sheet help_sheet(const std::vector<KeyBinding>& keys, int width);

struct Choice {
  std::string argument;
  std::string label;
  bool is_in_force = false;
};

/// What the picker offers. None for a command that has no picker.
std::vector<Choice> choices_for(const Command& command, const RoomState& room);
void draw_picker(client::Canvas& canvas, int end, const RoomState& room, const Picker& picker);

/// What the screen calls the list `name`. It starts on the mix, so "default" would mislead.
std::string_view shown_name(const RoomState& room, std::string_view name);

}  // namespace hangman
