#pragma once

#include <functional>
#include <memory>

#include "client/net/connection.hpp"
#include "lobby/game.hpp"

namespace client {

using GameFactory = std::function<std::unique_ptr<lobby::Game>(lobby::Lobby&)>;

/// For play with no server: each connection leads to a lobby of its own inside this process, which
/// hosts the game that `make_game` makes. It has no timeouts, and none of its deadlines ever fires.
ConnectionFactory connect_to_own_lobby(GameFactory make_game);

}  // namespace client
