#pragma once

#include <string_view>
#include <variant>

#include "lobby/hangman/host/participant.hpp"

namespace hangman {

/// Everything that can change a room. Whoever makes one has checked that it is allowed.
namespace change {

/// `member` has sat down: as the first of two or more, or as the one with whom play begins.
struct Wait {
  Participant& member;
  const Belongings* belongings = nullptr;  // if they come from another room
};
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

struct Type {
  Participant& member;
  bool is_typing = false;
};

struct SetNextWord {
  Participant& member;
  const Word& word;
};

struct ChooseList {
  const Participant& member;
  std::string_view name;
};

/// The room's own deadline has come.
struct Expire {};

}  // namespace change

using Change = std::variant<change::Wait, change::Begin, change::TakeSeat, change::Leave,
                            change::EndTurn, change::Guess, change::ShowClue, change::JoinIn,
                            change::Type, change::SetNextWord, change::ChooseList, change::Expire>;

}  // namespace hangman
