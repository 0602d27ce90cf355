#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/level.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/round.hpp"

/// The messages that an extended client gets and may send.
namespace hangman {

/// Every message that is made to be parsed, and not shown, begins with '@'.
namespace cue {
inline constexpr std::string_view hello = "@hello";
inline constexpr std::string_view ping = "@ping";
inline constexpr std::string_view pong = "@pong";

// One of these follows the hello, if the start had a key.
inline constexpr std::string_view key_is_new = "@key new";
inline constexpr std::string_view key_found_seat = "@key back";

inline constexpr std::string_view end = "@end";  // and, unless a word ended it, why
}  // namespace cue

namespace request {
inline constexpr std::string_view pong = "pong";
inline constexpr std::string_view ready = "ready";
inline constexpr std::string_view say = "say";
inline constexpr std::string_view solve = "solve";
inline constexpr std::string_view word = "word";
inline constexpr std::string_view list = "list";
inline constexpr std::string_view level = "level";
inline constexpr std::string_view open = "open";
inline constexpr std::string_view close = "close";
inline constexpr std::string_view hint = "hint";
inline constexpr std::string_view skip = "skip";
inline constexpr std::string_view typing = "typing";        // "on" or "off": a word for the others
inline constexpr std::string_view a_solution = "solution";  // a third value for `typing`
inline constexpr std::string_view ping = "ping";
inline constexpr std::string_view goodbye = "bye";
}  // namespace request

/// How long a turn must have lasted before another member may skip it.
inline constexpr std::chrono::seconds time_before_a_skip{30};
inline constexpr std::chrono::seconds warning_before_a_skip{10};

/// The most members, and the most contributions to a round, that a client is told of or keeps.
inline constexpr std::size_t most_members = 256;
inline constexpr std::size_t most_lists_offered = 100;

enum class Role : std::uint8_t { guessing, watching, setting, undecided, ready, away };

struct Member {
  int number = 0;
  Role role = Role::away;
  std::string name;  // "Player N" for the nameless, and "Ada#2" for a second Ada
  bool is_bot = false;
  bool is_typing = false;   // a word for the others
  bool is_solving = false;  // typing a solution, on their turn
  bool is_awaited = false;  // their link has dropped; at first they keep their role

  bool operator==(const Member&) const = default;
};

struct OfferedList {
  std::string name;
  std::size_t size = 0;
  bool lacks_clues = false;
  bool is_built_in = false;  // the default list, where the host has chosen none

  bool operator==(const OfferedList&) const = default;
};

/// A room as one of its members sees it.
struct RoomState {
  enum class Phase : std::uint8_t { waiting, playing, resting };
  using TimeLeft = std::optional<std::chrono::milliseconds>;

  Phase phase = Phase::waiting;
  std::vector<Member> members;  // in the order of turns
  int you = 0;
  int turn = 0;                 // 0 while nobody has it
  int setter = 0;               // of this word or the last; 0 if it came from the list
  int heard = 0;                // how many of your messages the server has dealt with, pongs aside
  bool has_more_words = false;  // for you, after this one; `lasts` on the wire
  std::string list;             // in play, or between words the next
  std::string source;           // in a mix, the list that this word or the last came from
  std::string topic;            // of this word or the last
  Level level = Level::easy;    // of this round; a server that names none gives every clue
  std::optional<Level> next_level;  // if the next round has another
  int clues_left = 0;               // on Normal
  bool is_open = false;
  int won = 0;
  int lost = 0;
  int max_misses = standard_max_misses;
  Outcome outcome = Outcome::undecided;  // of the last word
  bool has_clue = true;                  // that is shown, or that the level would show
  std::string clue;
  std::string revealed_word;
  std::vector<std::string> wrong_solutions;  // of the word in play; with chat off, only your own
  TimeLeft turn_clock;                       // for whoever has the turn
  TimeLeft room_clock;   // until the next word, or the end of one that nobody is guessing
  TimeLeft idle_clock;   // until you lose your slot
  TimeLeft skip_clock;   // until you may skip another's turn, and zero once you may
  TimeLeft grace_clock;  // until others may skip your turn, and zero once they may

  // These two are sent only when they change, and the reader carries them from state to state.
  // Someone who plays a single word is sent neither.
  std::optional<Round> round;
  std::vector<OfferedList> lists;

  /// Null if there is no such member.
  const Member* member(int number) const;

  /// From 1: the word in play or, between words, the last. There must be a round.
  std::size_t word_number() const {
    return round->words.size() + (phase == Phase::playing ? 1 : 0);
  }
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
  void take_part(std::string_view kind, std::string_view rest);
  void take_field(std::string_view key, std::string_view value);

  RoomState draft_;
};

}  // namespace hangman
