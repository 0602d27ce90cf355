#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>
#include <utility>

#include "config/system/program.hpp"
#include "server/log.hpp"
#include "server/options.hpp"
#include "server/server.hpp"

namespace {

void print_lists(const hangman::Rules& rules, bool word_by_word) {
  for (const hangman::NamedList& list : rules.lists) {
    if (!word_by_word) {
      std::fputs(fmt::format("{}: {} words\n", list.name, list.words.size()).c_str(), stdout);
      continue;
    }
    for (const hangman::Word& word : list.words) {
      std::fputs(fmt::format("{}\t{}\t{}\n", list.name, word.spelling, word.clue).c_str(), stdout);
    }
  }
  // A reader such as head may leave when it has seen enough.
  if ((std::fflush(stdout) != 0 || std::ferror(stdout) != 0) && errno != EPIPE) {
    throw std::system_error{errno, std::generic_category(), "cannot print the lists"};
  }
}

}  // namespace

int main(int argc, char** argv) {
  server::hold_signals();
  std::optional<server::Log> log;
  const auto body = [&] {
    const auto options = server::parse_options(argc, argv);
    if (!options) {
      return 0;
    }
    config::Settings settings = config::load_settings(options->overrides);
    log.emplace(options->log_level);
    for (const std::string& note : settings.notes) {
      log->write(server::LogLevel::info, note);
    }
    for (const std::string& warning : settings.warnings) {
      log->write(server::LogLevel::warn, warning);
    }
    if (options->check || options->show_words) {
      print_lists(settings.hangman, options->show_words);
    } else {
      server::serve(*options, std::move(settings), *log);
    }
    return 0;
  };
  return config::run_program("lobby-server", body, [&log](int status) {
    server::limit_time_to_exit(status);
    log.reset();
  });
}
