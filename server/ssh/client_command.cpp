#include "server/ssh/client_command.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "config/system/network.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace gateway {

bool asks_for_numlock(std::string_view command) { return text::lower(command) == "numlock"; }

// A port that can be bound has no listener. To connect to it would take one of the lobby's slots.
bool has_numlock(const Options& options) {
  if (options.numlock_port == 0) {
    return false;
  }
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(options.numlock_port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  const int probe = socket(AF_INET, SOCK_STREAM, 0);
  if (probe < 0) {
    return true;  // and the client will say what it finds
  }
  const int on = 1;
  setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  const bool is_free = bind(probe, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
  close(probe);
  return !is_free;
}

// Each of the guest's values is joined to its flag with '=', so that it cannot be taken for one.
std::optional<std::vector<std::string>> client_command(const Options& options,
                                                       std::string_view host,
                                                       std::string_view login,
                                                       std::string_view command) {
  if (!command.empty() && !text::is_label(command)) {
    return std::nullopt;
  }
  const bool is_named = text::is_player_name(login) && login != config::name_placeholder;
  if (asks_for_numlock(command)) {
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
  } else if (has_numlock(options)) {
    arguments.emplace_back("--offer-numlock");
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
