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

/// Sets the manners that every program has. Call it before adding options.
inline void prepare(CLI::App& app) {
  app.get_formatter()->column_width(25);
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", app.get_name() + " " HANGMAN_LOBBY_VERSION, "Show the version");
  app.option_defaults()->take_last();
}

/// False if it printed the help or the version, and there is nothing more to do. Throws Error.
inline bool parse(CLI::App& app, int argc, const char* const* argv, std::string_view examples) {
  for (CLI::Option* option : app.get_options()) {
    // Otherwise the help lists every flag that this one needs or excludes.
    const bool has_value = option->nonpositional() && option->get_items_expected_max() > 0;
    option->option_text(has_value ? option->get_type_name() : " ");
  }
  for (const std::string_view argument : std::vector<std::string_view>{argv + 1, argv + argc}) {
    // CLI11 would take the next flag for the value.
    if (argument.starts_with("--") && argument.find('=') == argument.size() - 1) {
      throw Error{fmt::format("{} needs a value (see --help)", argument)};
    }
  }
  try {
    app.parse(argc, argv);
    return true;
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}{}\n", app.help(), examples);  // as a footer, newer CLI11s would reflow them
    return false;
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
