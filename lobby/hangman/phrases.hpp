#pragma once

#include <string>
#include <string_view>

#include "lobby/hangman/level.hpp"
#include "lobby/text/text.hpp"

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

// After "Player N".
inline constexpr std::string_view left = " left. You can finish alone.";

// Notices that our client knows when it sees them. Other notices begin with a name, which is one
// word and is followed by a verb, so that none can pass for one of these.
inline constexpr std::string_view chat_not_sent = "Chat not sent: ";
inline constexpr std::string_view clue = "Clue: ";
inline constexpr std::string_view topic = "Topic: ";
inline constexpr std::string_view level = "Level: ";
inline constexpr std::string_view word_is_from = "This word is from the list ";
inline constexpr std::string_view you_are_player = "You are Player ";
inline constexpr std::string_view you_are_ready = "You are ready";
inline constexpr std::string_view tally_begins = "Won ";

inline std::string tally(int won, int lost) {
  return std::string{tally_begins} + std::to_string(won) + ", lost " + std::to_string(lost);
}

/// As in "Level: Normal, 2 clues left".
inline std::string stakes(Level in_force, int clues_left) {
  return std::string{level} + title_of(in_force) + ", " +
         (in_force == Level::normal ? text::counted(clues_left, "clue left", "clues left")
                                    : std::string{help_on(in_force)});
}

inline bool is_tally(std::string_view sentence) {
  return text::consume(sentence, tally_begins) && !sentence.empty() && text::is_digit(sentence[0]);
}

/// For the player who chose `list`, and after that player's name for the others.
inline std::string you_chose(std::string_view list) {
  return std::string{"The next word comes from the list "}.append(list);
}

inline std::string chose(std::string_view list) {
  return std::string{"chose the list "}.append(list).append(" for the next word");
}

}  // namespace hangman::phrase
