#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/screen/scene.hpp"

namespace hangman {

enum class Action : std::uint8_t {
  guess,
  ready,
  new_game,
  command,
  call_bot,
  play_alone,
  retype_code,
  wait_here,
  go_on,
  turn_page,
  menu,
  quit,
  send,
  move,
  pick,
  cancel
};

struct KeyBinding {
  std::string key;  // as the key bar shows it
  Action action;
  bool acts;  // in the present state
  std::string_view label;
  const Command* command = nullptr;
  std::string_view why_not{};  // what a command's key answers when it does not act
};

/// The keys of a room's page. The key bar, the help and the key handling all read this.
std::vector<KeyBinding> key_table(const Dialogue& game, const Scene& scene);

/// The name that `key` has in the table. A character's is itself, without case or accent.
std::string name_of(const client::Key& key);

}  // namespace hangman
