#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/word.hpp"
#include "lobby/time.hpp"

namespace hangman {

inline constexpr std::string_view default_list_name = "default";

struct NamedList {
  /// `its_name` is in lower case, and `its_words` are at least one, each once.
  NamedList(std::string its_name, WordList its_words);

  std::string name;
  WordList words;
  std::vector<std::size_t> a_to_z;  // the places of the words that older clients can play
};

/// What a host may set for Hangman. A game keeps the rules that it began with.
struct Rules {
  int max_misses = standard_max_misses;
  bool reveal_word = true;
  bool chat = true;
  bool player_words = true;
  WordLengths word_lengths{};
  std::vector<NamedList> lists;      // the default list comes first
  bool default_is_built_in = false;  // the host chose none, so a client may have the mix instead
};

/// How packets are sent, for the sake of other people's clients.
struct Compatibility {
  lobby::Duration packet_gap = std::chrono::milliseconds{20};
  bool final_board = true;
  std::string greeting{};
};

/// The list called `name` in any case, or the default for no name. Null if there is none.
const NamedList* find_list(const Rules& rules, std::string_view name);

/// A reload may have taken away a list that was chosen earlier.
inline const NamedList& list_or_default(const Rules& rules, std::string_view name) {
  const NamedList* list = find_list(rules, name);
  return list != nullptr ? *list : rules.lists.front();
}

/// `before` and the names of the lists, cut between two names to fit `max_bytes`.
std::string lists_on_offer(const Rules& rules, std::string before, std::size_t max_bytes);

}  // namespace hangman
