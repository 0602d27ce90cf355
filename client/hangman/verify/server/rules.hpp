#pragma once

#include <array>

#include "client/hangman/verify/findings.hpp"

namespace hangman::verify::server_rule {

inline constexpr Rule start{"2.2", "An empty message starts a game"};
inline constexpr Rule hidden{"2.1", "The first board is all hidden, with no misses"};
inline constexpr Rule framing{"2.3", "Each length byte is true"};
inline constexpr Rule answer{"2.1", "Each guess is answered with a new board"};
inline constexpr Rule right_guess{"2.1", "A right guess is shown, and is not a miss"};
inline constexpr Rule every_place{"2.1", "A letter is shown in all of its places"};
inline constexpr Rule wrong_guess{"2.1", "A wrong guess adds just itself to the misses"};
inline constexpr Rule sixth_miss{"2.1", "The sixth miss loses, and no other does"};
inline constexpr Rule loss_told{"2.1", "A loss is told"};
inline constexpr Rule win_told{"2.1", "A win is told"};
inline constexpr Rule close{"2.1", "The server closes when the game is over"};
inline constexpr Rule three_games{"2.1", "Three clients play separate games at once"};
inline constexpr Rule idle_client{"2.1", "A client that has not started holds up no other"};
inline constexpr Rule fourth_client{"2.1", "A fourth gets \"server-overloaded\" and a close"};
inline constexpr Rule slot_returns{"2.1", "A slot comes back after a game"};
inline constexpr Rule leaver{"2.1", "A slot comes back when a client leaves in mid-game"};
inline constexpr Rule listening{"2.1", "The server keeps listening"};
inline constexpr Rule word_size{"2.1", "Words have 3 to 8 letters"};
inline constexpr Rule words_vary{"2.1", "The word varies from game to game"};
inline constexpr Rule three_lengths{"2.1", "Words come in at least three lengths"};
inline constexpr Rule fifteen_words{"2.1", "There are at least 15 words"};

/// In the order of the report.
inline constexpr std::array all{
    start,        hidden,    framing,   answer,    right_guess, every_place,   wrong_guess,
    sixth_miss,   loss_told, win_told,  close,     three_games, idle_client,   fourth_client,
    slot_returns, leaver,    listening, word_size, words_vary,  three_lengths, fifteen_words};

}  // namespace hangman::verify::server_rule
