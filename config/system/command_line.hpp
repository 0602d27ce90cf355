#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "config/system/error.hpp"
#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

/// What the programs' uses of CLI11 have in common. Only their options.cpp include it.
namespace config {

/// Accepts an argument for which `is_allowed` is true, and otherwise quotes `rule`.
template <typename Predicate>
CLI::Validator must_be(std::string_view rule, Predicate is_allowed) {
  return {[rule = std::string{rule}, is_allowed](const std::string& given) {
            return is_allowed(given) ? "" : fmt::format("must be {}, not \"{}\"", rule, given);
          },
          ""};
}

/// For Option::transform. Left alone, CLI11 reads 010 as 8 and -1 as a large number.
inline CLI::Validator decimal(std::uint64_t least,
                              std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
  return {[=](std::string& given) -> std::string {
            const auto number = text::to_number<std::uint64_t>(given);
            if (!number || *number < least || *number > most) {
              return fmt::format("must be a whole number from {} to {}, not \"{}\"", least, most,
                                 given);
            }
            given = std::to_string(*number);
            return "";
          },
          ""};
}

/// An empty name, as from an unset variable, is an error and not the same as no file.
inline CLI::Option* add_file(CLI::App& app, const std::string& flag,
                             std::optional<std::string>& path, const std::string& help) {
  return app.add_option(flag, path, help)
      ->type_name("FILE")
      ->check(must_be("a file's name", [](std::string_view name) { return !name.empty(); }));
}

template <typename Length>
CLI::Option* add_word_length(CLI::App& app, const std::string& flag, Length& length,
                             const std::string& help) {
  return app.add_option(flag, length, help)
      ->type_name("N")
      ->transform(decimal(1, hangman::longest_word));
}

/// The help's lines for the positional arguments, or else for the flags.
inline std::string describe_options(const CLI::App& app, bool positional) {
  constexpr std::size_t names_width = 22;
  std::string lines;
  for (const CLI::Option* option : app.get_options()) {
    const bool is_hidden = option->get_group().empty();
    if (is_hidden || option->get_positional() != positional) {
      continue;
    }
    std::string names = option->get_name(positional, !positional);
    if (!positional && option->get_items_expected_max() > 0) {
      names += " " + option->get_type_name();
    }
    if (names.size() >= names_width) {
      lines += fmt::format("  {}\n", std::exchange(names, {}));
    }
    lines += fmt::format("  {:{}}{}\n", names, names_width, option->get_description());
  }
  return lines;
}

/// Sets the manners that every program has. Call it before adding options.
inline void prepare(CLI::App& app, const std::string& examples) {
  // The layout is our own, since CLI11's differs by version, and newer ones reflow the examples.
  app.formatter_fn([examples](const CLI::App* program, const std::string&, CLI::AppFormatMode) {
    std::string usage = program->get_name() + " [OPTIONS]";
    for (const CLI::Option* option : program->get_options(&CLI::Option::get_positional)) {
      usage += fmt::format(" [{}]", option->get_name(true));
    }
    return fmt::format("{}\nUsage: {}\n\nPositionals:\n{}\nOptions:\n{}\n{}\n",
                       program->get_description(), usage, describe_options(*program, true),
                       describe_options(*program, false), examples);
  });
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", app.get_name() + " " HANGMAN_LOBBY_VERSION, "Show the version");
  app.option_defaults()->take_last();
}

/// False if it printed the help or the version, and there is nothing more to do. Throws Error.
inline bool parse(CLI::App& app, int argc, const char* const* argv) {
  for (const std::string_view argument : std::vector<std::string_view>{argv + 1, argv + argc}) {
    // CLI11 would take the next flag for the value.
    if (argument.starts_with("--") && argument.find('=') == argument.size() - 1) {
      throw Error{fmt::format("{} needs a value (see --help)", argument)};
    }
  }
  try {
    app.parse(argc, argv);
    return true;
  } catch (const CLI::Success& request) {
    app.exit(request);
    return false;
  } catch (const CLI::ParseError& error) {
    // An unknown flag is the cause of whatever its value is then mistaken for.
    const std::vector<std::string> unknown = app.remaining();
    throw Error{fmt::format(
        "{} (see --help)",
        unknown.empty() ? error.what() : std::string{CLI::ExtrasError{unknown}.what()})};
  }
}

}  // namespace config
