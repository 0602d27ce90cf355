#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lobby/hangman/level.hpp"

namespace hangman {

/// The first message of a client that wants to see the lobby before it sends a start.
inline constexpr std::string_view look_request = "who";

inline constexpr std::size_t most_tables_listed = 20;
inline constexpr std::size_t most_names_at_a_table = 8;
inline constexpr std::chrono::seconds time_between_overviews{1};

/// A room that anyone may join: an open one or, with no code, the one that waits in the queue.
struct Table {
  std::string code;
  std::size_t headcount = 0;
  Level level = Level::normal;
  std::size_t word = 0;  // of its round, from 1; 0 while it waits for a second player
  std::size_t words = 0;
  std::string list{};
  std::vector<std::string> names{};
  bool is_full = false;

  bool operator==(const Table&) const = default;
};

/// All that the server tells of its lobby.
struct Overview {
  std::size_t slots_taken = 0;  // the looker's own included
  std::size_t slots = 0;
  std::size_t private_games = 0;
  std::size_t unlisted_tables = 0;
  std::vector<Table> tables{};  // the queue's first, and then by code

  bool operator==(const Overview&) const = default;
};

/// The texts of the messages that carry `overview`.
std::vector<std::string> describe(const Overview& overview);

/// Puts those messages together again. It ignores what it does not know.
class OverviewReader {
 public:
  /// The whole overview, if `message` is its last part.
  std::optional<Overview> take(std::string_view message);

 private:
  std::vector<Table> tables_;
};

}  // namespace hangman
