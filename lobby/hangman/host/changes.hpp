#pragma once

#include <string_view>
#include <variant>

#include "lobby/hangman/host/participant.hpp"

namespace hangman {

/// Everything that can change a room. Whoever makes one has checked that it is allowed.
namespace change {

/// `member` is to have a new seat.
struct Arrive {
  Participant& member;
  const Belongings* belongings = nullptr;  // if they come from another room
};

/// `member` has the key to `seat`, which is empty or holds their old connection.
struct Return {
  Participant& member;
  lobby::Seat& seat;
};

/// `member` has lost their connection, and stays as they are for a short drop.
struct CutOff {
  const Participant& member;
};

struct Leave {
  const Participant& member;
  const lobby::Seat& seat;
};

/// Whoever has the turn loses it, and watches.
struct EndTurn {
  const Participant* skipped_by = nullptr;  // null if it ran out
};

struct Guess {
  Participant& member;
  std::string_view text;
  bool is_solution = false;
};

struct ShowClue {
  Participant& member;
};

/// Joins the turns, or between words says that the member is ready.
struct JoinIn {
  Participant& member;
};

/// The member has begun, or stopped, typing a word for the others.
struct Typing {
  Participant& member;
  bool is_typing = false;
};

/// Whoever has the turn has begun, or stopped, typing a solution.
struct Solving {
  bool is_solving = false;
};

struct SetNextWord {
  Participant& member;
  const Word& word;
};

struct ChooseList {
  Participant& member;
  std::string_view name;
};

struct ChooseLevel {
  Participant& member;
  Level level;
};

/// Lets anyone see the room in the lobby, or nobody.
struct SetOpen {
  Participant& member;
  bool is_open = false;
};

/// The room's own deadline has come.
struct Expire {};

/// The host has reloaded the lists, which are part of the state.
struct Reload {};

}  // namespace change

using Change =
    std::variant<change::Arrive, change::Return, change::CutOff, change::Leave, change::EndTurn,
                 change::Guess, change::ShowClue, change::JoinIn, change::Typing, change::Solving,
                 change::SetNextWord, change::ChooseList, change::ChooseLevel, change::SetOpen,
                 change::Expire, change::Reload>;

}  // namespace hangman
