#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lobby/hangman/host/memory.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/room_state.hpp"
#include "lobby/hangman/word.hpp"
#include "lobby/time.hpp"

namespace hangman {

inline constexpr std::string_view default_list_name = "default";

/// All the lists that have clues, as one. If the host has a list of this name, that is meant.
inline constexpr std::string_view mix_name = "mix";

struct NamedList {
  /// `its_name` is in lower case, and `its_words` are at least one, each once.
  NamedList(std::string its_name, WordList its_words);

  std::string name;
  WordList words;
  std::vector<std::size_t> a_to_z;  // the places of the words that plain clients can play
  bool has_clues = false;           // for at least half of its words
};

/// What a host may set for Hangman. A game keeps the rules that it began with.
struct Rules {
  int max_misses = standard_max_misses;
  Level level = Level::normal;  // unless a room chooses another
  bool reveal_word = true;
  bool chat = true;
  bool player_words = true;
  WordLengths word_lengths{};
  std::vector<NamedList> lists;      // the default list comes first
  bool default_is_built_in = false;  // the host chose none, so extended clients get the mix
  std::shared_ptr<Memory> memory{};  // only offline play has one
};

/// The game's pointer to its rules, which a reload replaces. A reference to it follows reloads,
/// and a copy keeps the rules of that moment alive.
using LatestRules = std::shared_ptr<const Rules>;

/// How packets are sent, for the sake of other people's clients.
struct Compatibility {
  lobby::Duration packet_gap = std::chrono::milliseconds{20};
  bool final_board = true;
  std::string greeting{};
};

/// The list called `name` in any case, or the default for no name. Null if there is none.
const NamedList* find_list(const Rules& rules, std::string_view name);

/// The list called `name`, or the default if a reload has taken it away.
inline const NamedList& list_or_default(const Rules& rules, std::string_view name) {
  const NamedList* list = find_list(rules, name);
  return list != nullptr ? *list : rules.lists.front();
}

/// The words that a room draws from: one list, or the mix. It points into the rules.
struct Selection {
  Selection(std::string_view its_name, std::vector<const NamedList*> its_lists)
      : name{its_name}, lists{std::move(its_lists)} {}
  explicit Selection(const NamedList& list) : Selection{list.name, {&list}} {}

  /// How many words.
  std::size_t size() const;

  std::string_view name;
  std::vector<const NamedList*> lists;
};

/// As find_list, but the name may be the mix's.
std::optional<Selection> find_selection(const Rules& rules, std::string_view name);

/// The selection called `name`. Failing that, the default list if the host chose one, and
/// otherwise the mix.
Selection select_words(const Rules& rules, std::string_view name);

/// The mix and the lists, but no more of them than a client keeps.
std::vector<OfferedList> offered_lists(const Rules& rules);

/// `before` and the names of `lists`, cut between two names to fit `max_bytes`.
std::string name_the_lists(const std::vector<OfferedList>& lists, std::string before,
                           std::size_t max_bytes);

}  // namespace hangman
