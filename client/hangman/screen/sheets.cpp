#include "client/hangman/screen/sheets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "client/hangman/summary.hpp"

namespace hangman {

using client::Style;

Sheet summary_sheet(const Round& round, int width) {
  const Summary summary{round};
  Sheet sheet{width};
  if (!summary.best.empty()) {
    sheet.add({summary.best, Style::fresh});
  }
  std::vector<StyledLine> lines;
  lines.reserve(round.words.size());
  for (const PlayedWord& word : round.words) {
    lines.push_back(
        {summary.words.at(lines.size()), word.outcome == Outcome::won ? Style::good : Style::bad});
  }
  sheet.add_list(lines);
  for (const std::string& player : summary.players) {
    sheet.add({player, Style::strong});
  }
  return sheet;
}

Sheet help_sheet(const std::vector<KeyBinding>& keys, int width) {
  Sheet sheet{width};
  sheet.add({"Guess a letter at a time. Friends take turns, and win or lose together."});
  sheet.add(
      {fmt::format("The clue comes when two misses are left. Find the word before that for a {}.",
                   unaided_mark)});
  sheet.add({});
  sheet.add({"Key    Or type", Style::strong});
  for (const KeyBinding& key : keys) {
    const Command* command = key.command;
    if (command != nullptr || key.acts) {
      const std::string typed =
          command == nullptr ? "" : fmt::format("/{} {}", command->name, command->argument);
      sheet.add({fmt::format("{:<7}{:<18}{}", key.key, command == &say_command ? "/TEXT" : typed,
                             command == nullptr ? key.label : command->purpose),
                 key.acts ? Style::normal : Style::faint},
                7 + 18);
    }
  }
  return sheet;
}

void draw_picker(client::Canvas& canvas, int end, const RoomState& room, std::size_t picked) {
  int row = is_full_size(canvas) ? canvas.rows() / 4 : 0;
  row = canvas.put_centred(row, "Pick a list for the words to come", Style::strong) + 1;
  const auto fitting = static_cast<std::size_t>(std::max(end - row, 1));
  const std::size_t first = picked / fitting * fitting;
  std::size_t longest = 0;
  for (const OfferedList& list : room.lists) {
    longest = std::max(longest, shown_name(room, list.name).size());
  }
  for (std::size_t index = first; index < std::min(room.lists.size(), first + fitting); ++index) {
    const OfferedList& list = room.lists.at(index);
    const std::string size = fmt::format("{}{}", list.size == 1 ? "word" : "words",
                                         list.lacks_clues ? ", no clues" : "");
    canvas.put_centred(row++,
                       fmt::format("{} {:<{}}{:>8} {:<15}", index == picked ? '>' : ' ',
                                   shown_name(room, list.name), longest, list.size, size),
                       index == picked ? Style::selected : Style::normal);
  }
}

std::string_view shown_name(const RoomState& room, std::string_view name) {
  const auto list = std::ranges::find(room.lists, name, &OfferedList::name);
  return list != room.lists.end() && list->is_built_in ? "built-in" : name;
}

}  // namespace hangman
