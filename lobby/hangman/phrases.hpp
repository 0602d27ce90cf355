#pragma once

#include <string_view>

/// The fixed texts of the protocol, which the server writes and the client reads.
namespace hangman::phrase {

inline constexpr std::string_view overloaded = "server-overloaded";
inline constexpr std::string_view waiting_for_partner = "Waiting for other player!";
inline constexpr std::string_view game_starting = "Game Starting!";
inline constexpr std::string_view your_turn = "Your Turn!";
inline constexpr std::string_view not_your_turn = "Not your turn!";
inline constexpr std::string_view correct = "Correct!";
inline constexpr std::string_view incorrect = "Incorrect!";
inline constexpr std::string_view you_win = "You Win!";
inline constexpr std::string_view you_lose = "You Lose :(";
inline constexpr std::string_view game_over = "Game Over!";

// Beginnings, each followed by a value.
inline constexpr std::string_view waiting_on = "Waiting on Player ";
inline constexpr std::string_view word_was = "The word was: ";
inline constexpr std::string_view misses_allowed = "Wrong guesses allowed: ";
inline constexpr std::string_view misses_left = "Misses left: ";
inline constexpr std::string_view error = "Error! ";
inline constexpr std::string_view notice = "* ";
inline constexpr std::string_view say = "say ";

// Parts that follow a name or number.
inline constexpr std::string_view left = " left. You can finish alone.";
inline constexpr std::string_view is_back = " is back";
inline constexpr std::string_view partner_is = "; your partner is ";

}  // namespace hangman::phrase
