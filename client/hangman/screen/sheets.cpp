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
  sheet.add({fmt::format("A word that is found without its clue earns a {}.", unaided_mark)});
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

std::vector<Choice> choices_for(const Command& command, const RoomState& room) {
  std::vector<Choice> choices;
  if (&command == &level_command) {
    for (const Level level : levels) {
      choices.push_back({std::string{name_of(level)},
                         fmt::format("{:<8}{:<20}", title_of(level), help_on(level)),
                         level == room.next_level.value_or(room.level)});
    }
  } else if (&command == &list_command) {
    std::size_t longest = 0;
    for (const OfferedList& list : room.lists) {
      longest = std::max(longest, shown_name(room, list.name).size());
    }
    for (const OfferedList& list : room.lists) {
      const std::string size = fmt::format("{}{}", list.size == 1 ? "word" : "words",
                                           list.lacks_clues ? ", no clues" : "");
      choices.push_back(
          {list.name,
           fmt::format("{:<{}}{:>8} {:<15}", shown_name(room, list.name), longest, list.size, size),
           list.name == room.list});
    }
  }
  return choices;
}

void draw_picker(client::Canvas& canvas, int end, const RoomState& room, const Picker& picker) {
  const std::string_view title =
      picker.command == &level_command
          ? "Pick a level for this round or, after a guess or clue, the next"
          : "Pick a list for the words to come";
  int row = is_full_size(canvas) ? canvas.rows() / 4 : 0;
  row = canvas.put_centred(row, title, Style::strong) + 1;
  const std::vector<Choice> choices = choices_for(*picker.command, room);
  const auto fitting = static_cast<std::size_t>(std::max(end - row, 1));
  const std::size_t first = picker.row / fitting * fitting;
  for (std::size_t index = first; index < std::min(choices.size(), first + fitting); ++index) {
    const bool is_picked = index == picker.row;
    canvas.put_centred(row++, (is_picked ? "> " : "  ") + choices[index].label,
                       is_picked ? Style::selected : Style::normal);
  }
}

std::string_view shown_name(const RoomState& room, std::string_view name) {
  const auto list = std::ranges::find(room.lists, name, &OfferedList::name);
  return list != room.lists.end() && list->is_built_in ? "built-in" : name;
}

}  // namespace hangman
