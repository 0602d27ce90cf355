#pragma once

#include "client/net/connection.hpp"
#include "lobby/hangman/word.hpp"

namespace hangman {

/// Each connection leads to a lobby of its own inside this process, with the shipped lists and no
/// timeouts. `words`, if there are any, replace the default list.
client::ConnectionFactory connect_offline(WordList words);

/// As in the shipped configs.
inline constexpr WordLengths offline_word_lengths{3, 24};

}  // namespace hangman
