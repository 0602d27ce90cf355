#include <fmt/format.h>

#include <optional>
#include <utility>

#include "config/reader/program.hpp"
#include "server/log.hpp"
#include "server/options.hpp"
#include "server/server.hpp"

int main(int argc, char** argv) {
  std::optional<server::Log> log;
  const auto body = [&] {
    const auto options = server::parse_options(argc, argv);
    if (!options) {
      return 0;
    }
    config::Settings settings = config::load_settings(options->overrides);
    log.emplace(options->log_level);
    for (const std::string& warning : settings.warnings) {
      log->write(server::LogLevel::warn, warning);
    }
    if (options->check) {
      for (const hangman::NamedList& list : settings.hangman.lists) {
        fmt::print("{}: {} words\n", list.name, list.words.size());
      }
      std::fflush(stdout);
    } else {
      server::serve(*options, std::move(settings), *log);
    }
    return 0;
  };
  return config::run_program("lobby-server", body, [&log](int status) {
    server::hurry_exit(status);
    log.reset();
  });
}
