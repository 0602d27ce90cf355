#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/net/connection.hpp"
#include "lobby/hangman/word.hpp"

namespace hangman {

/// Opens a connection to wherever the games are.
using Connector =
    std::function<std::unique_ptr<client::Connection>(client::Dialogue&, client::Connection::News)>;

/// Each connection leads to a lobby of its own inside this process, with the shipped lists and no
/// timeouts. `words` replace the default list.
Connector offline_connector(const std::optional<WordList>& words);

/// As in the shipped configs.
inline constexpr WordLengths offline_word_lengths{3, 24};

}  // namespace hangman
