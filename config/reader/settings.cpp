#include "config/reader/settings.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <filesystem>

#include "config/reader/json_section.hpp"
#include "config/system/text_file.hpp"
#include "lobby/text/labels.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_config_mebibytes = 1;
constexpr std::size_t largest_room = 100;
constexpr int longest_timeout_s = 1'000'000;
constexpr int longest_packet_gap_ms = 1000;

/// Empty if the key is absent.
std::string read_path(JsonSection& section, const std::string& key, const Settings& settings) {
  std::string path;
  section.read(key, path);
  if (!section.has(key)) {
    return "";
  }
  if (path.empty()) {
    section.refuse(key, "the path of a file");
  }
  return std::filesystem::path{settings.file}.parent_path() / path;
}

void read_limits(JsonSection section, Settings& settings) {
  lobby::Limits& limits = settings.limits;
  section.read("max_clients", limits.max_clients, 1, most_clients);
  section.read("max_clients_per_address", limits.max_clients_per_address, 0, most_clients);
  section.read("max_room_size", limits.max_room_size, 2, largest_room);
  section.read("start_timeout_s", limits.start_timeout, 1s, longest_timeout_s);
  section.read("partner_timeout_s", limits.partner_timeout, 1s, longest_timeout_s);
  section.read("turn_timeout_s", limits.turn_timeout, 1s, longest_timeout_s);
  section.read("drain_timeout_s", settings.drain_timeout, 1s, longest_timeout_s);
  section.close();
}

WordSource read_word_source(JsonSection& lists, const std::string& name, const Settings& settings) {
  if (lists.has_string(name)) {
    return read_path(lists, name, settings);
  }
  hangman::WordList words;
  if (lists.has_object(name)) {
    JsonSection clues = lists.section(name);
    for (const std::string& spelling : clues.keys()) {
      words.push_back({spelling});
      clues.read(spelling, words.back().clue);
    }
    return words;
  }
  std::vector<std::string> spellings;
  lists.read(name, spellings,
             "an array of words in double quotes, an object of words and their clues, or the path "
             "of a file");
  for (const std::string& spelling : spellings) {
    words.push_back({spelling});
  }
  return words;
}

void read_word_lists(JsonSection section, Settings& settings) {
  for (const std::string& name : section.keys()) {
    if (!text::is_label(name)) {
      section.fail(name, fmt::format("a list's name is {}", text::label_rule));
    }
    if (!settings.word_lists.emplace(text::lower(name), read_word_source(section, name, settings))
             .second) {
      section.fail(name, "the name is repeated; the names of lists ignore case");
    }
  }
}

void read_compatibility(JsonSection section, hangman::Compatibility& compatibility) {
  section.read("packet_gap_ms", compatibility.packet_gap, 1ms, longest_packet_gap_ms);
  section.read("final_board", compatibility.final_board);
  section.read("greeting", compatibility.greeting);
  if (compatibility.greeting.size() > hangman::max_message_bytes) {
    section.refuse("greeting", fmt::format("at most {} bytes", hangman::max_message_bytes));
  }
  section.close();
}

void read_hangman(JsonSection section, Settings& settings) {
  WordLengths& lengths = settings.hangman.word_lengths;
  section.read("port", settings.hangman_port, 0, highest_port);
  section.read("max_misses", settings.hangman.max_misses, 1, hangman::most_misses);
  section.read("min_word_length", lengths.min, 1, hangman::longest_word);
  section.read("max_word_length", lengths.max, 1, hangman::longest_word);
  std::string level_name{name_of(settings.hangman.level)};
  section.read("level", level_name);
  const auto level = hangman::level_called(level_name);
  if (!level) {
    section.refuse("level", R"("easy", "normal" or "hard")");
  }
  settings.hangman.level = *level;
  section.read("reveal_word", settings.hangman.reveal_word);
  section.read("chat", settings.hangman.chat);
  section.read("player_words", settings.hangman.player_words);
  read_word_lists(section.section("word_lists"), settings);
  read_compatibility(section.section("compatibility"), settings.compatibility);
  section.close();
  if (lengths.min > lengths.max) {
    section.fail("min_word_length", fmt::format("must be at most max_word_length, {}, not {}",
                                                lengths.max, lengths.min));
  }
}

void read_numlock(JsonSection section, Settings& settings) {
  NumLockSettings numlock;
  section.read("port", numlock.port, 0, highest_port);
  std::string dialect_name = "report";
  section.read("dialect", dialect_name);
  const auto dialect = numlock::parse_dialect(dialect_name);
  if (!dialect) {
    section.refuse("dialect", R"("report" or "java")");
  }
  numlock.dialect = *dialect;
  numlock.scores_file = read_path(section, "scores_file", settings);
  section.close();
  settings.numlock = numlock;
}

}  // namespace

bool is_host(const std::string& host) {
  in6_addr address{};
  return host == "localhost" || inet_pton(AF_INET, host.c_str(), &address) == 1 ||
         inet_pton(AF_INET6, host.c_str(), &address) == 1;
}

Settings read_settings(const std::string& path) {
  return parse_settings(read_file(path, max_config_mebibytes), path);
}

Settings parse_settings(std::string_view bytes, const std::string& path) {
  Settings settings;
  settings.file = path;
  JsonSection root = JsonSection::parse(bytes, path);
  root.read("host", settings.host);
  if (!is_host(settings.host)) {
    root.refuse("host", host_rule);
  }
  read_limits(root.section("limits"), settings);
  read_hangman(root.section("hangman"), settings);
  read_numlock(root.section("numlock"), settings);
  if (!root.has("numlock")) {
    settings.numlock.reset();
  }
  root.close();
  root.refuse_other_keys();
  return settings;
}

}  // namespace config
