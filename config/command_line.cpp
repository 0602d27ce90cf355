#include "config/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "config/error.hpp"
#include "lobby/text.hpp"

namespace config {

CommandLine::CommandLine(const std::string& program, const std::string& summary,
                         const std::string& examples)
    : app_{std::make_unique<CLI::App>(summary, program)} {
  app_->set_help_flag("-h,--help", "Show this help");
  app_->set_version_flag("--version", program + " " HANGMAN_LOBBY_VERSION, "Show the version");
  app_->footer(examples);
  // One line for each option: conflicts are named when they happen.
  class Formatter final : public CLI::Formatter {
    std::string make_option_opts(const CLI::Option* option) const override {
      const std::string placeholder = option->get_type_name();
      return placeholder.empty() ? placeholder : " " + placeholder;
    }
  };
  app_->formatter(std::make_shared<Formatter>());
  app_->get_formatter()->column_width(24);
}

CommandLine::~CommandLine() = default;

void CommandLine::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
}

void CommandLine::option(const std::string& name, const std::string& placeholder,
                         std::optional<std::string>& value, const std::string& help) {
  app_->add_option_function<std::string>(
          name, [&value](const std::string& given) { value = given; }, help)
      ->type_name(placeholder)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void CommandLine::conflicts(const std::string& name, std::initializer_list<const char*> others) {
  for (const char* other : others) {
    app_->get_option(name)->excludes(app_->get_option(other));
  }
}

void CommandLine::needs(const std::string& name, const std::string& other) {
  app_->get_option(name)->needs(app_->get_option(other));
}

bool CommandLine::parse(int argc, const char* const* argv) {
  try {
    app_->parse(argc, argv);
    return true;
  } catch (const CLI::Success& request) {
    app_->exit(request);
    return false;
  } catch (const CLI::ParseError& error) {
    throw Error{fmt::format("{} (see --help)", error.what())};
  }
}

std::uint64_t number_argument(std::string_view argument, std::string_view text, std::uint64_t least,
                              std::uint64_t most) {
  const auto number = text::to_number<std::uint64_t>(text);
  if (!number || *number < least || *number > most) {
    throw Error{fmt::format("{} must be a whole number from {} to {}, not \"{}\"", argument, least,
                            most, text)};
  }
  return *number;
}

int run_program(std::string_view program, const std::function<int()>& body) {
  // A closed pipe or socket, or a file at its size limit, is an error to handle, not a death.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // If a standard stream is closed, the next socket would take its number and its traffic.
  for (int fd = 0; fd <= STDERR_FILENO; ++fd) {
    if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDWR) != fd) {
      return 1;
    }
  }
  try {
    return body();
  } catch (const std::exception& error) {
    std::fputs(fmt::format("{}: {}\n", program, text::make_plain(error.what())).c_str(), stderr);
    return dynamic_cast<const Error*>(&error) != nullptr ? 2 : 1;
  }
}

}  // namespace config
