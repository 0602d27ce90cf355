#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "client/hangman/dialogue/dialogue.hpp"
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
inline constexpr Command hint_command{request::hint, "", '2',
                                      "show everyone the clue; a Normal round has three"};
inline constexpr Command word_command{request::word, "WORD: CLUE", '3',
                                      "between words: set the next; the clue is optional"};
inline constexpr Command list_command{request::list, "[NAME]", '4',
                                      "see the word lists, or pick one for the next word"};
inline constexpr Command skip_command{request::skip, "", '5',
                                      "pass on another's turn, once it has lasted 30 s"};
inline constexpr Command level_command{request::level, "LEVEL", '6',
                                       "easy, normal or hard; in mid-round, for the next"};
inline constexpr Command open_command{request::open, "", '7', "let anyone see the room, and join"};
inline constexpr Command close_command{request::close, "", '7', "make the room private again"};
inline constexpr Command help_command{"help", "", '?', "show these commands"};

inline constexpr std::array commands{&say_command,   &solve_command, &hint_command,  &word_command,
                                     &list_command,  &skip_command,  &level_command, &open_command,
                                     &close_command, &help_command};

/// What the room is told while the argument of `command`, which may be null, is being typed.
inline Typing typing_for(const Command* command) {
  if (command == &word_command) {
    return Typing::word;
  }
  return command == &solve_command ? Typing::solution : Typing::nothing;
}

/// Where a line was typed.
enum class Prompt : std::uint8_t {
  answer,  // the line view's, where a command needs its '/'
  chat     // the full screen's chat line, which a '/' has opened already
};

struct TypedLine {
  enum class Kind : std::uint8_t {
    command,
    mistyped_command,  // it may hold a secret word, so it is never sent as chat unasked
    text               // an answer or chat, whichever the prompt asks for
  };

  Kind kind = Kind::text;
  const Command* command = nullptr;  // the one named; if mistyped, the one it resembles, if any
  std::string_view argument{};       // a part of the line
};

/// Says what `line` is. A command's name may be in any case.
TypedLine classify_line(std::string_view line, Prompt prompt);

}  // namespace hangman
