#include "server/ssh/client_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "config/system/network.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace gateway {

// Each of the guest's values is joined to its flag with '=', so that it cannot be taken for one.
std::optional<std::vector<std::string>> client_command(const Options& options,
                                                       std::string_view host,
                                                       std::string_view login,
                                                       std::string_view command) {
  if (!command.empty() && !text::is_label(command)) {
    return std::nullopt;
  }
  const bool is_named = text::is_player_name(login) && login != config::name_placeholder;
  if (text::lower(command) == "numlock") {
    return {{path_of("numlock-client"), "127.0.0.1", std::to_string(options.numlock_port),
             "--screen", fmt::format("--name={}", is_named ? login : "Anonymous")}};
  }
  std::vector<std::string> arguments{
      path_of("hangman-client"),
      "127.0.0.1",
      std::to_string(options.hangman_port),
      "--screen",
      fmt::format("--invite=ssh -t -p {} {}@{}", options.port, config::name_placeholder, host),
      is_named ? fmt::format("--name={}", login) : "--ask-name"};
  if (!command.empty()) {
    arguments.push_back(fmt::format("--room={}", command));
  }
  return arguments;
}

std::string checked_term(std::string_view term) {
  constexpr std::size_t longest = 64;
  const auto is_allowed = [](char c) {
    return text::is_letter(c) || text::is_digit(c) || text::contains("-+._", {&c, 1});
  };
  const bool is_a_name = !term.empty() && term.size() <= longest && text::is_letter(term.front()) &&
                         std::ranges::all_of(term, is_allowed);
  return std::string{is_a_name && term != "dumb" ? term : "xterm"};
}

std::string path_of(std::string_view program) {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename(program);
}

}  // namespace gateway
