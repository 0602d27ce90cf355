#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "config/reader/words/word_file.hpp"
#include "config/system/network.hpp"
#include "lobby/hangman/host/rules.hpp"
#include "lobby/limits.hpp"
#include "lobby/numlock/levels.hpp"

namespace config {

inline constexpr std::size_t most_clients = 1'000'000;

/// A word list before it is read: a file's path, or the words themselves.
using WordSource = std::variant<std::string, hangman::WordList>;

struct NumLockSettings {
  std::uint16_t port = default_numlock_port;
  numlock::Dialect dialect = numlock::Dialect::report;
  std::string scores_file;  // empty for the default place
};

/// All that a config file can say, with the built-in defaults.
struct Settings {
  std::string file;  // where they came from, for messages; empty for the defaults
  std::string host = "127.0.0.1";
  lobby::Limits limits;
  lobby::Duration drain_timeout = std::chrono::seconds{600};  // zero: no limit

  std::uint16_t hangman_port = default_hangman_port;
  hangman::Rules hangman;  // load_settings fills its lists
  hangman::Compatibility compatibility;
  std::map<std::string, WordSource> word_lists;  // by name in lower case

  std::optional<NumLockSettings> numlock;  // none while NumLock is off

  std::vector<std::string> notes;  // on how the word files were read
  std::vector<std::string> warnings;
};

// These throw an Error that names the file, the key or line, and what is allowed.

Settings read_settings(const std::string& path);

/// `path` is used in messages, and as the starting point of relative paths.
Settings parse_settings(std::string_view bytes, const std::string& path);

inline constexpr std::string_view host_rule =
    "an IPv4 or IPv6 address of this machine, such as 127.0.0.1, 0.0.0.0 or ::";

/// Whether `host` is an address that could be listened on, or "localhost".
bool is_host(const std::string& host);

}  // namespace config
