#pragma once

#include <memory>

#include "client/hangman/memory_file.hpp"
#include "client/net/connection.hpp"
#include "lobby/hangman/word.hpp"

namespace hangman {

/// Each connection leads to a lobby of its own inside this process, with the shipped lists and no
/// timeouts. `words`, if there are any, replace the default list. `memory` may be null.
client::ConnectionFactory connect_offline(WordList words, std::shared_ptr<MemoryFile> memory);

/// As in the shipped configs.
inline constexpr WordLengths offline_word_lengths{3, 24};

}  // namespace hangman
