#include "config/reader/load.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "config/reader/words/built_in_words.hpp"
#include "config/system/error.hpp"
#include "config/system/program.hpp"

namespace config {
namespace {

Words read_list(const std::string& name, const Settings& settings) {
  const auto entry = settings.word_lists.find(name);
  if (entry == settings.word_lists.end()) {
    return parse_word_file(std::string{built_in_words}, "the built-in words",
                           settings.hangman.word_lengths);
  }
  if (const auto* path = std::get_if<std::string>(&entry->second)) {
    try {
      return read_word_file(*path, settings.hangman.word_lengths);
    } catch (const Error& error) {
      throw Error{fmt::format("{} (word list \"{}\")", error.what(), name)};
    }
  }
  return sift_words(std::get<hangman::WordList>(entry->second),
                    fmt::format("{}: hangman.word_lists.{}", settings.file, name),
                    settings.hangman.word_lengths);
}

void add_list(const std::string& name, Settings& settings) {
  Words words = read_list(name, settings);
  const hangman::NamedList& list = settings.hangman.lists.emplace_back(name, std::move(words.list));
  const bool is_default = name == hangman::default_list_name;
  if (!words.reading.empty()) {
    settings.notes.push_back(std::move(words.reading));
  }
  if (!words.warning.empty()) {
    settings.warnings.push_back(std::move(words.warning));
  }
  const auto other =
      std::ranges::find_if_not(list.words, hangman::is_a_to_z, &hangman::Word::spelling);
  if (other != list.words.end() && (is_default || list.a_to_z.empty())) {
    settings.warnings.push_back(
        fmt::format("plain clients will not get {} of the {} entries in the list {}, such as "
                    "\"{}\", since they play only the letters a to z; {} --screen gets them all",
                    list.words.size() - list.a_to_z.size(), list.words.size(), name,
                    other->spelling, command_for("hangman-client", "play")));
  }
}

void apply(const Overrides& overrides, Settings& settings) {
  settings.host = overrides.host.value_or(settings.host);
  settings.hangman_port = overrides.hangman_port.value_or(settings.hangman_port);
  settings.limits.max_clients = overrides.max_clients.value_or(settings.limits.max_clients);
  WordLengths& lengths = settings.hangman.word_lengths;
  lengths = {overrides.min_word_length.value_or(lengths.min),
             overrides.max_word_length.value_or(lengths.max)};
  check_order(lengths);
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

Settings load_settings(const Overrides& overrides) {
  Settings settings = overrides.config_file ? read_settings(*overrides.config_file) : Settings{};
  apply(overrides, settings);

  add_list(std::string{hangman::default_list_name}, settings);
  settings.hangman.default_is_built_in =
      !settings.word_lists.contains(std::string{hangman::default_list_name});
  for (const auto& [name, source] : settings.word_lists) {
    if (name != hangman::default_list_name) {
      add_list(name, settings);
    }
  }
  if (settings.hangman.max_misses != hangman::standard_max_misses) {
    settings.warnings.push_back(
        fmt::format("hangman.max_misses is {}, but most other people's clients assume {}",
                    settings.hangman.max_misses, hangman::standard_max_misses));
  }
  return settings;
}

}  // namespace config
