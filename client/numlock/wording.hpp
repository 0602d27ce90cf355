#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/numlock/dialogue.hpp"
#include "client/numlock/options.hpp"

/// What both views say.
namespace numlock {

inline constexpr std::array<std::string_view, 8> rules_text{
    "Take turns picking numbers from the grid. Each adds to its taker's score.",
    "",
    "You pick from a row: the row of your opponent's last pick.",
    "Your opponent picks from a column: the column of your last pick.",
    "So a big number is no bargain if it hands over a bigger one.",
    "",
    "The game ends when the side to move has nothing left in its line.",
    "The higher total wins. Your lead over the CPU is your high score."};

/// Where a player who leaves a game wants to go.
enum class Exit : std::uint8_t { program, menu };

constexpr std::string_view forfeit_question(Exit to) {
  return to == Exit::menu ? "Leave, and forfeit the game? (y/n): "
                          : "Quit, and forfeit the game? (y/n): ";
}

/// The menu: the three levels, and then a person unless there is no server.
std::vector<NewGame> games_on_offer(const Options& options);

/// The index of the game that `answer` names, by its number from 1 or by the start of its name.
std::optional<std::size_t> find_game(const std::vector<NewGame>& games, const std::string& answer);

/// "CPU" or "Opponent".
std::string_view opponent_title(const GameView& game);

/// As in "CPU took 7 at column 3, row 5."
std::string describe_move(std::string_view who, const Move& move);

/// For a game that has ended.
std::string describe_result(const GameView& game);

/// What the player waits for, when it is not their move.
std::string describe_wait(const GameView& game);

}  // namespace numlock
