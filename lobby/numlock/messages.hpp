#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lobby/numlock/high_scores.hpp"
#include "lobby/numlock/position.hpp"

/// What a server says. The formatting functions give whole lines, with their line ends.
namespace numlock {

namespace phrase {
inline constexpr std::string_view version = "1.0";
inline constexpr std::string_view server_hello = "NumLock server- protocol version ";
inline constexpr std::string_view overloaded = "server-overloaded\n";
inline constexpr std::string_view table_begins = "High Scores follow:";
inline constexpr std::string_view table_ends = "End High Scores. Transmit game parameters";
inline constexpr std::string_view grid_begins = "Initial Game State follows:";
inline constexpr std::string_view player_opens = "Player move row ";

// For the second mover of a versus game, who has no grid until the opponent has moved.
inline constexpr std::string_view opponent_found = "Opponent found";
inline constexpr std::string_view opponent_left = "Opponent left";

// The original Swing client needs "move" in the first of these, and "Move" in the second.
inline constexpr std::string_view opponent_opens = "CPU move ";
inline constexpr std::string_view opponent_replies = "CPU Move ";
}  // namespace phrase

enum class Ending : std::uint8_t { plain, high_score, forfeit };

std::string format_table(const HighScores& scores, Dialect dialect);
std::string format_grid(const Position& position);
std::string format_scores(Scores scores);
std::string format_move(std::string_view prefix, Cell cell);
std::string format_ending(Ending ending, Dialect dialect);

// These take a line without its line end.

std::optional<Scores> parse_scores(std::string_view line);

/// `prefix` and "x,y". Each number has one or two digits, so the cell may be off the grid.
std::optional<Cell> parse_move(std::string_view prefix, std::string_view line);
std::optional<Ending> parse_ending(std::string_view line);
std::optional<HighScore> parse_table_row(std::string_view line);
std::optional<std::array<std::uint8_t, grid_size>> parse_grid_row(std::string_view line);

}  // namespace numlock
