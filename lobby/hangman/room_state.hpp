#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/packets.hpp"

/// The messages that a client gets and may send once it has given `stay` in its start.
namespace hangman {

/// Every message that is made to be parsed, and not shown, begins with '@'.
namespace cue {
inline constexpr std::string_view hello = "@hello";
inline constexpr std::string_view ping = "@ping";
inline constexpr std::string_view end = "@end";  // and, unless a word ended it, why
}  // namespace cue

namespace request {
inline constexpr std::string_view pong = "pong";
inline constexpr std::string_view ready = "ready";
inline constexpr std::string_view solve = "solve";
inline constexpr std::string_view word = "word";
inline constexpr std::string_view list = "list";
inline constexpr std::string_view hint = "hint";
}  // namespace request

enum class Role : std::uint8_t { guessing, watching, setting, undecided, ready, away };
enum class Outcome : std::uint8_t { undecided, won, lost };

struct Member {
  int number = 0;
  Role role = Role::away;
  std::string name;  // "Player N" for the nameless

  bool operator==(const Member&) const = default;
};

/// A room as one of its members sees it.
struct RoomState {
  enum class Phase : std::uint8_t { waiting, playing, resting };
  using TimeLeft = std::optional<std::chrono::milliseconds>;

  Phase phase = Phase::waiting;
  std::vector<Member> members;  // in the order of turns
  int you = 0;
  int turn = 0;    // 0 while nobody has it
  int setter = 0;  // of this word or the last; 0 if it came from the list
  int heard = 0;   // how many of your messages the server has dealt with, pongs aside
  bool lasts = false;
  std::string list;  // in play, or between words the next
  int won = 0;
  int lost = 0;
  int max_misses = standard_max_misses;
  Outcome outcome = Outcome::undecided;  // of the last word
  std::string clue;
  std::string revealed_word;
  TimeLeft turn_clock;  // for whoever has the turn
  TimeLeft room_clock;  // until the next word, or the end of one that nobody is guessing
  TimeLeft idle_clock;  // until you lose your slot

  /// Null if there is no such member.
  const Member* member(int number) const;
  bool operator==(const RoomState&) const = default;
};

/// The texts of the messages that carry `state`.
std::vector<std::string> describe(const RoomState& state);

/// Puts those messages together again. It ignores what it does not know.
class RoomStateReader {
 public:
  /// The whole state, if `message` is its last part.
  std::optional<RoomState> take(std::string_view message);

 private:
  void take_field(std::string_view key, std::string_view value);

  RoomState draft_;
};

}  // namespace hangman
