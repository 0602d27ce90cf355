#include <fmt/core.h>

#include "config/command_line.hpp"
#include "config/configuration.hpp"
#include "server/log.hpp"
#include "server/options.hpp"
#include "server/server.hpp"

int main(int argc, char** argv) {
  return config::run_program("lobby-server", [&] {
    const auto options = server::parse_options(argc, argv);
    if (!options) {
      return 0;
    }
    const config::Configuration configuration = config::load_configuration(options->overrides);
    server::Log log{options->log_level};
    for (const std::string& warning : configuration.warnings) {
      log.write(server::LogLevel::warn, warning);
    }
    if (options->check) {
      for (const hangman::NamedList& list : configuration.hangman->lists) {
        fmt::print("{}: {} words\n", list.name, list.words.size());
      }
      return 0;
    }
    server::serve(*options, configuration, log);
    return 0;
  });
}
