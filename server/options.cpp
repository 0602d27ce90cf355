#include "server/options.hpp"

#include <fmt/core.h>

#include <limits>

#include "config/command_line.hpp"
#include "config/error.hpp"

namespace server {
namespace {

constexpr const char* examples = R"(Examples:
  lobby-server                      Hangman for 3 players on this machine
  lobby-server 9000                 the same on another port
  lobby-server --host 0.0.0.0 --max-clients 30 --words spelling.txt
  lobby-server --config server.json --check

Signals: HUP rereads the config and the word lists; USR1 logs a status line;
TERM lets games finish, then ends; INT (Ctrl-C) ends at once.

Exit status: 0 after a clean shutdown, 1 if it could not run, 2 for bad
arguments or a bad file.)";

template <typename Number>
std::optional<Number> number(std::string_view argument, const std::optional<std::string>& given,
                             std::uint64_t least,
                             std::uint64_t most = std::numeric_limits<Number>::max()) {
  if (!given) {
    return std::nullopt;
  }
  return static_cast<Number>(config::number_argument(argument, *given, least, most));
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  Options options;
  config::Overrides& overrides = options.overrides;
  std::optional<std::string> port;
  std::optional<std::string> max_clients;
  std::optional<std::string> numlock_port;
  std::optional<std::string> seed;
  std::optional<std::string> log_level;

  config::CommandLine line{
      "lobby-server", "Hosts games for terminal clients. Flags beat the config file.", examples};
  line.option("PORT", "", port, "Hangman's port (default 8080; 0 picks a free one)");
  line.option("--config", "FILE", overrides.config_file, "Read settings from this JSON file");
  line.option("--host", "ADDRESS", overrides.host,
              "Listen here (default 127.0.0.1; 0.0.0.0 for all)");
  line.option("--max-clients", "N", max_clients, "Players at once (default 3; a pair takes two)");
  line.option("--words", "FILE", overrides.words_file, "Replace the default word list");
  line.option("--numlock-port", "PORT", numlock_port,
              "Host NumLock too, on this port (usually 7331)");
  line.flag("--no-numlock", overrides.no_numlock, "Leave NumLock off, whatever the config says");
  line.conflicts("--no-numlock", {"--numlock-port"});
  line.option("--seed", "N", seed, "Make the games repeatable");
  line.option("--log-level", "LEVEL", log_level, "debug, info (default), warn, error or off");
  line.flag("--check", options.check, "Check the config and the word lists, then end");
  if (!line.parse(argc, argv)) {
    return std::nullopt;
  }

  overrides.hangman_port = number<std::uint16_t>("PORT", port, 0);
  overrides.max_clients =
      number<std::size_t>("--max-clients", max_clients, 1, config::most_clients);
  overrides.numlock_port = number<std::uint16_t>("--numlock-port", numlock_port, 0);
  options.seed = number<std::uint64_t>("--seed", seed, 0);
  if (overrides.host && !config::is_host(*overrides.host)) {
    throw config::Error{
        fmt::format("--host must be {}, not \"{}\"", config::host_rule, *overrides.host)};
  }
  const auto level = parse_log_level(log_level.value_or("info"));
  if (!level) {
    throw config::Error{
        fmt::format("--log-level must be debug, info, warn, error or off, not \"{}\"", *log_level)};
  }
  options.log_level = *level;
  return options;
}

}  // namespace server
