#pragma once

#include <string_view>
#include <variant>

#include "lobby/hangman/host/participant.hpp"

namespace hangman {

/// Everything that can change a room. Whoever makes one has checked that it is allowed.
namespace change {

/// `member` has opened the room, and waits for a partner.
struct Wait {
  Participant& member;
  const Belongings* belongings = nullptr;  // if they come from another room
};

/// `member` has sat down to play alone, or as the partner who was waited for: a word begins.
struct Begin {
  Participant& member;
  const Belongings* belongings = nullptr;
};

/// `member` is to have `seat`: a new one, an empty one, or that of a dead connection.
struct TakeSeat {
  Participant& member;
  lobby::Seat& seat;
  bool is_new = false;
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
  const Participant& member;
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

/// The room's own deadline has come.
struct Expire {};

/// The host has reloaded the lists, which are part of the state.
struct Reload {};

}  // namespace change

using Change =
    std::variant<change::Wait, change::Begin, change::TakeSeat, change::Leave, change::EndTurn,
                 change::Guess, change::ShowClue, change::JoinIn, change::Typing, change::Solving,
                 change::SetNextWord, change::ChooseList, change::Expire, change::Reload>;

}  // namespace hangman
