#include "client/hangman/overview_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

std::string place_in_the_round(const Table& table) {
  if (table.is_full) {
    return "full";
  }
  return table.word == 0 ? "waiting" : fmt::format("word {} of {}", table.word, table.words);
}

std::string players_at(const Table& table) {
  const std::size_t unnamed = table.headcount - std::min(table.headcount, table.names.size());
  return fmt::format("{}{}", fmt::join(table.names, ", "),
                     unnamed > 0 ? fmt::format(" and {} more", unnamed) : "");
}

}  // namespace

std::string overview_headline(const Overview& overview) {
  return fmt::format("Slots taken: {} of {}, with yours. Private and solo games: {}.",
                     overview.slots_taken, overview.slots, overview.private_games);
}

std::vector<std::string> table_rows(const Overview& overview) {
  using Cells = std::array<std::string, 4>;
  std::vector<Cells> all;
  std::array<std::size_t, std::tuple_size_v<Cells>> widths{};
  for (const Table& table : overview.tables) {
    all.push_back({table.code.empty() ? "(open queue)" : table.code, place_in_the_round(table),
                   title_of(table.level), table.list});
    for (std::size_t column = 0; column < widths.size(); ++column) {
      widths.at(column) = std::max(widths.at(column), all.back().at(column).size());
    }
  }
  std::vector<std::string> rows;
  for (const Cells& cells : all) {
    std::string row;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      row += fmt::format("{:<{}}  ", cells.at(column), widths.at(column));
    }
    rows.push_back(text::make_plain(row + players_at(overview.tables.at(rows.size()))));
  }
  return rows;
}

std::string overview_footnote(const Overview& overview) {
  if (overview.tables.empty()) {
    return "Nobody is waiting, and no table is open.";
  }
  return overview.unlisted_tables > 0
             ? fmt::format("Open tables that are not listed: {}.", overview.unlisted_tables)
             : "";
}

}  // namespace hangman
