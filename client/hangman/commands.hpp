#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "lobby/hangman/room_state.hpp"

namespace hangman {

/// What follows '/' in either view.
struct Command {
  std::string_view name;
  std::string_view argument;  // as the help shows it; empty if it takes none
  char key;                   // in the full screen
  std::string_view purpose;
};

inline constexpr Command say_command{"say", "TEXT", '/', "talk to the room"};
inline constexpr Command solve_command{request::solve, "WORD", '1',
                                       "on your turn: win at once, or it costs a miss"};
inline constexpr Command hint_command{request::hint, "", '2', "show the word's clue to everyone"};
inline constexpr Command word_command{request::word, "WORD: CLUE", '3',
                                      "between words: set the next; the clue is optional"};
inline constexpr Command list_command{request::list, "[NAME]", '4',
                                      "see the word lists, or pick one for the next word"};
inline constexpr Command help_command{"help", "", '?', "show these commands"};

inline constexpr std::array commands{&say_command,  &solve_command, &hint_command,
                                     &word_command, &list_command,  &help_command};

/// Null if there is none.
inline const Command* command_named(std::string_view name) {
  const auto* found = std::ranges::find(commands, name, &Command::name);
  return found == commands.end() ? nullptr : *found;
}

}  // namespace hangman
