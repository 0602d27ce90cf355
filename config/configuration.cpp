#include "config/configuration.hpp"

#include <fmt/core.h>

#include <utility>

#include "config/built_in_words.hpp"
#include "config/error.hpp"

namespace config {
namespace {

Words read_list(const std::string& name, const Settings& settings) {
  const auto entry = settings.word_lists.find(name);
  if (entry == settings.word_lists.end()) {
    return parse_word_file(built_in_words, fmt::format("{}: the built-in words", settings.file),
                           settings.word_lengths);
  }
  if (const auto* path = std::get_if<std::string>(&entry->second)) {
    try {
      return read_word_file(*path, settings.word_lengths);
    } catch (const Error& error) {
      throw Error{fmt::format("{} (word list \"{}\")", error.what(), name)};
    }
  }
  return sift_words(std::get<std::vector<std::string>>(entry->second),
                    fmt::format("{}: hangman.word_lists.{}", settings.file, name),
                    settings.word_lengths);
}

void apply(const Overrides& overrides, Settings& settings) {
  settings.host = overrides.host.value_or(settings.host);
  settings.hangman_port = overrides.hangman_port.value_or(settings.hangman_port);
  settings.limits.max_clients = overrides.max_clients.value_or(settings.limits.max_clients);
  if (overrides.words_file) {
    settings.word_lists[std::string{hangman::default_list_name}] = *overrides.words_file;
  }
  if (overrides.no_numlock) {
    settings.numlock.reset();
  } else if (overrides.numlock_port) {
    settings.numlock = settings.numlock.value_or(NumLockSettings{});
    settings.numlock->port = *overrides.numlock_port;
  }
  if (settings.numlock && settings.numlock->port == settings.hangman_port &&
      settings.hangman_port != 0) {
    throw Error{fmt::format("{}hangman.port and numlock.port are both {}; each game needs its own",
                            settings.file.empty() ? "" : settings.file + ": ",
                            settings.hangman_port)};
  }
}

}  // namespace

Configuration load_configuration(const Overrides& overrides) {
  Configuration result;
  Settings& settings = result.settings;
  if (overrides.config_file) {
    settings = read_settings(*overrides.config_file);
  }
  apply(overrides, settings);

  auto rules = std::make_shared<hangman::Rules>(settings.hangman);
  const auto add_list = [&](const std::string& name) {
    Words words = read_list(name, settings);
    rules->lists.push_back({name, std::move(words.list)});
    if (!words.warning.empty()) {
      result.warnings.push_back(std::move(words.warning));
    }
  };
  add_list(std::string{hangman::default_list_name});
  for (const auto& [name, source] : settings.word_lists) {
    if (name != hangman::default_list_name) {
      add_list(name);
    }
  }
  if (rules->max_misses != hangman::standard_max_misses) {
    result.warnings.push_back(
        fmt::format("hangman.max_misses is {}, but most other people's clients assume {}",
                    rules->max_misses, hangman::standard_max_misses));
  }
  result.hangman = std::move(rules);
  return result;
}

}  // namespace config
