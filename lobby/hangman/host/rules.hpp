#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/packets.hpp"
#include "lobby/hangman/round.hpp"
#include "lobby/hangman/word_list.hpp"
#include "lobby/random.hpp"
#include "lobby/time.hpp"

namespace hangman {

inline constexpr std::string_view default_list_name = "default";

struct NamedList {
  std::string name;  // lower case
  WordList words;    // never empty
};

/// What a host may set for Hangman. A game keeps the rules that it began with.
struct Rules {
  int max_misses = standard_max_misses;
  bool reveal_word = true;
  std::vector<NamedList> lists;  // the default list comes first
};

/// How packets are sent, for the sake of other people's clients.
struct Compatibility {
  lobby::Duration packet_gap = std::chrono::milliseconds{20};
  bool final_board = true;
  std::string greeting{};
};

/// The list called `name` in any case, or the default for no name. Null if there is none.
const NamedList* find_list(const Rules& rules, std::string_view name);

/// Begins a round on a word from `list`.
Round draw_word(const Rules& rules, const NamedList& list, lobby::Random& random);

}  // namespace hangman
