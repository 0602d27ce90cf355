#include "client/numlock/wording.hpp"

#include <fmt/format.h>

#include "lobby/text/text.hpp"

namespace numlock {

std::vector<NewGame> games_on_offer(const Options& options) {
  std::vector<NewGame> games{{Level::easy}, {Level::normal}, {Level::hard}};
  if (!options.offline) {
    games.push_back({std::nullopt, options.room});
  }
  return games;
}

std::optional<std::size_t> find_game(const std::vector<NewGame>& games, const std::string& answer) {
  for (std::size_t item = 0; item < games.size() && !answer.empty(); ++item) {
    const std::optional<Level> level = games[item].level;
    if (answer == std::to_string(item + 1) ||
        text::lower(level ? name_of(*level) : "versus").starts_with(answer)) {
      return item;
    }
  }
  return std::nullopt;
}

std::string_view opponent_title(const GameView& game) {
  return game.request.level ? "CPU" : "Opponent";
}

std::string describe_move(std::string_view who, const Move& move) {
  return fmt::format("{} took {} at column {}, row {}.", who, move.value, move.cell.x, move.cell.y);
}

std::string describe_result(const GameView& game) {
  const int lead = game.scores.player - game.scores.opponent;
  if (game.ending == Ending::forfeit) {
    return "You win: your opponent left.";
  }
  if (lead == 0) {
    return "A draw.";
  }
  return fmt::format("You {} by {}.{}", lead > 0 ? "win" : "lose", std::abs(lead),
                     game.ending == Ending::high_score ? " A high score!" : "");
}

std::string describe_wait(const GameView& game) {
  if (game.request.level) {
    return "The CPU is thinking...";
  }
  if (game.position) {
    return "Waiting for your opponent's move...";
  }
  if (game.pairing == Pairing::opponent_found) {
    return "The game has begun. Your opponent opens, and the grid comes with their move.";
  }
  const std::string room = game.request.room.empty() ? "" : " to give --room " + game.request.room;
  if (game.pairing == Pairing::opponent_left) {
    return fmt::format("Your opponent left without moving. Waiting for another{}.", room);
  }
  // Another person's server is silent from the request until the opponent's first move.
  return fmt::format(
      "Waiting for an opponent{}. If they open, the grid comes with their first move.", room);
}

}  // namespace numlock
