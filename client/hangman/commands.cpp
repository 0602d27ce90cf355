#include "client/hangman/commands.hpp"

#include <algorithm>
#include <string>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

/// Whether `typed` is `name` but for one letter that is added, dropped or changed, or two swapped.
bool is_within_one_slip(std::string_view typed, std::string_view name) {
  while (!typed.empty() && !name.empty() && typed.front() == name.front()) {
    typed.remove_prefix(1);
    name.remove_prefix(1);
  }
  while (!typed.empty() && !name.empty() && typed.back() == name.back()) {
    typed.remove_suffix(1);
    name.remove_suffix(1);
  }
  return (typed.size() <= 1 && name.size() <= 1) ||
         (typed.size() == 2 && name == std::string{typed[1], typed[0]});
}

/// The command that `name` is or resembles, as "wrod" and "wordzebra" do. Null if there is none.
const Command* command_like(std::string_view name) {
  const auto* found = std::ranges::find_if(commands, [name](const Command* each) {
    return is_within_one_slip(name, each->name) || name.starts_with(each->name);
  });
  return found == commands.end() ? nullptr : *found;
}

}  // namespace

TypedLine classify_line(std::string_view line, Prompt prompt) {
  std::string_view rest = text::trim(line);
  const std::string_view slashes = rest.substr(0, rest.find_first_not_of("/\\ "));
  rest.remove_prefix(slashes.size());
  const std::string name = text::lower(text::take_until(rest, ' '));
  const std::string_view argument = text::trim(rest);
  const Command* command = command_like(name);

  // Chat may well begin with "say", or be "help me".
  const bool is_chat_like = command == nullptr || command == &say_command ||
                            (command->argument.empty() && !argument.empty());
  if (slashes.empty() && (prompt == Prompt::answer || is_chat_like)) {
    return {};
  }
  const bool begins_well = slashes == "/" || (slashes.empty() && !line.starts_with(' '));
  const bool is_exact = begins_well && command != nullptr && name == command->name;
  if (slashes.empty() && !is_exact && command != &word_command) {
    return {};  // such as "last one", which holds no secret even if it was meant for a command
  }
  return {is_exact ? TypedLine::Kind::command : TypedLine::Kind::mistyped_command, command,
          argument};
}

}  // namespace hangman
