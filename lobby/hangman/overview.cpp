#include "lobby/hangman/overview.hpp"

#include <fmt/format.h>

#include <utility>

#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

std::size_t take_count(std::string_view& fields) {
  return text::to_number<std::size_t>(text::take_until(fields, ' ')).value_or(0);
}

}  // namespace

std::vector<std::string> describe(const Overview& overview) {
  std::vector<std::string> messages;
  for (const Table& table : overview.tables) {
    messages.push_back(fmt::format("@table {} {} {} {} {}{}{}", table.headcount,
                                   name_of(table.level), table.word, table.words, table.list,
                                   table.code.empty() ? "" : " ", table.code));
    for (const std::string& name : table.names) {
      messages.push_back("@at " + name);
    }
    if (table.is_full) {
      messages.emplace_back("@full");
    }
  }
  messages.push_back(fmt::format("@lobby {} {} {} {}", overview.slots_taken, overview.slots,
                                 overview.private_games, overview.unlisted_tables));
  return messages;
}

// Each list has its limit, so that a server cannot fill a client's memory.
std::optional<Overview> OverviewReader::take(std::string_view message) {
  const std::string_view kind = text::take_until(message, ' ');
  if (kind == "@lobby") {
    // A code goes into a start and into a command for friends, so it must be nothing else.
    std::erase_if(tables_, [](const Table& table) {
      return !table.code.empty() && !text::is_label(table.code);
    });
    return Overview{take_count(message), take_count(message), take_count(message),
                    take_count(message), std::exchange(tables_, {})};
  }
  if (kind == "@table" && tables_.size() < most_tables_listed) {
    Table& table = tables_.emplace_back();
    table.headcount = take_count(message);
    table.level = level_called(text::take_until(message, ' ')).value_or(table.level);
    table.word = take_count(message);
    table.words = take_count(message);
    table.list = text::take_until(message, ' ');
    table.code = text::take_until(message, ' ');
  } else if (kind == "@at" && !tables_.empty() &&
             tables_.back().names.size() < most_names_at_a_table) {
    tables_.back().names.emplace_back(message);
  } else if (kind == "@full" && !tables_.empty()) {
    tables_.back().is_full = true;
  }
  return std::nullopt;
}

}  // namespace hangman
