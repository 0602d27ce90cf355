#include "server/options.hpp"

#include <map>

#include "config/system/command_line.hpp"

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

const std::map<std::string, spdlog::level::level_enum> log_levels{
    {"debug", spdlog::level::debug},  {"info", spdlog::level::info}, {"warn", spdlog::level::warn},
    {"warning", spdlog::level::warn}, {"error", spdlog::level::err}, {"off", spdlog::level::off}};

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  using config::decimal;
  Options options;
  config::Overrides& flags = options.overrides;
  std::string level = "info";

  CLI::App app{"Hosts games for terminal clients. Flags beat the config file.", "lobby-server"};
  config::prepare(app);
  app.add_option("PORT", flags.hangman_port, "Hangman's port (default 8080; 0 picks a free one)")
      ->transform(decimal(0, config::highest_port));
  config::add_file(app, "--config", flags.config_file, "Read settings from this JSON file");
  app.add_option("--host", flags.host, "Listen here (default 127.0.0.1; 0.0.0.0 for all)")
      ->type_name("ADDRESS")
      ->check(config::must_be(config::host_rule, config::is_host));
  app.add_option("--max-clients", flags.max_clients,
                 "Players at once (default 3; a pair takes two)")
      ->type_name("N")
      ->transform(decimal(1, config::most_clients));
  config::add_file(app, "--words", flags.words_file, "Replace the default word list");
  config::add_word_length(app, "--min-word-length", flags.min_word_length,
                          "Skip words of fewer letters (default 3)");
  config::add_word_length(app, "--max-word-length", flags.max_word_length,
                          "Skip words of more letters (default 8)");
  app.add_option("--numlock-port", flags.numlock_port,
                 "Host NumLock too, on this port (usually 7331)")
      ->type_name("PORT")
      ->transform(decimal(0, config::highest_port));
  app.add_flag("--no-numlock", flags.no_numlock, "Leave NumLock off, whatever the config says")
      ->excludes("--numlock-port");
  app.add_option("--seed", options.seed, "Make the games repeatable")
      ->type_name("N")
      ->transform(decimal(0));
  app.add_option("--log-level", level, "debug, info (default), warn, error or off")
      ->type_name("LEVEL")
      ->check(config::must_be("debug, info, warn, error or off", [](std::string_view name) {
        return log_levels.contains(text::lower(name));
      }));
  app.add_flag("--check", options.check, "Check the config and the word lists, then end");
  app.add_flag("--show-words", options.show_words, "As --check, and print each word with its clue");
  if (!config::parse(app, argc, argv, examples)) {
    return std::nullopt;
  }
  options.log_level = log_levels.at(text::lower(level));
  return options;
}

}  // namespace server
