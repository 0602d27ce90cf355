#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "config/settings.hpp"

namespace config {

/// What the command line says. It beats the config file.
struct Overrides {
  std::optional<std::string> config_file;
  std::optional<std::string> host;
  std::optional<std::uint16_t> hangman_port;
  std::optional<std::size_t> max_clients;
  std::optional<std::string> words_file;
  std::optional<std::uint16_t> numlock_port;
  bool no_numlock = false;
};

/// Defaults, file and flags put together, with every word list read.
struct Configuration {
  Settings settings;
  std::shared_ptr<const hangman::Rules> hangman;
  std::vector<std::string> warnings;
};

/// Reads every file involved. Throws Error.
Configuration load_configuration(const Overrides& overrides);

}  // namespace config
