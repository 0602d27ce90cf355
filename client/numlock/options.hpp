#pragma once

#include <optional>
#include <string>

#include "client/net/connection.hpp"
#include "lobby/numlock/requests.hpp"

namespace numlock {

struct Options {
  client::Endpoint server;
  std::string name;
  bool asks_name = false;             // since `name` is a login, which the player has not seen
  std::string room;                   // for every versus game
  std::optional<NewGame> first_game;  // none to choose from the menu
  std::optional<Dialect> dialect;
  bool offline = false;
  bool screen = false;
  bool bot = false;
};

/// None if the help or the version was asked for, and printed. Throws config::Error.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace numlock
