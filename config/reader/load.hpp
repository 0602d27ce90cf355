#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "config/reader/settings.hpp"

namespace config {

/// What the command line says. It beats the config file.
struct Overrides {
  std::optional<std::string> config_file;
  std::optional<std::string> host;
  std::optional<std::uint16_t> hangman_port;
  std::optional<std::size_t> max_clients;
  std::optional<std::string> words_file;
  std::optional<std::size_t> min_word_length;
  std::optional<std::size_t> max_word_length;
  std::optional<std::uint16_t> numlock_port;
  bool no_numlock = false;
};

/// Defaults, file and flags put together, with every word list read. Throws Error.
Settings load_settings(const Overrides& overrides);

}  // namespace config
