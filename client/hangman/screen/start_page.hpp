#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/hangman/options.hpp"
#include "client/terminal/canvas.hpp"

namespace hangman {

/// Where the full screen asks what to play. It has no connection, so it holds no slot.
class StartPage {
 public:
  /// The remembered name or else `login` is offered, unless the options give one or ask for one.
  StartPage(const Options& options, std::string_view login);

  /// The game that the key has chosen, if any.
  std::optional<Start> press(const client::Key& key);

  /// What the last key has chosen, if not a game.
  enum class WayOut : std::uint8_t { none, lobby, numlock, quit };
  WayOut take_way_out() { return std::exchange(way_out_, WayOut::none); }

  /// The start for such a game, under the name that the page has.
  Start start(bool two_players, const std::string& room) const;

  /// For a player who is back from a room, and why.
  void explain(std::string reason) { note_ = std::move(reason); }

  /// Whether the last game was chosen by typing a room's code.
  bool has_chosen_to_join() const;
  void ask_for_the_code_again();

  /// Returns where the cursor belongs, if anywhere.
  std::optional<client::Position> draw(client::Canvas& canvas) const;

 private:
  enum class Field : std::uint8_t { none, code, name };

  struct MenuItem {
    char key;
    std::string label;
  };

  std::vector<MenuItem> menu() const;
  std::optional<Start> choose(char key);
  std::optional<Start> edit(const client::Key& key);
  client::Position draw_field(client::Canvas& canvas, int row) const;

  const Options& options_;
  std::string name_;
  std::optional<Level> level_;
  std::string last_room_;
  std::size_t item_ = 0;
  Field field_;
  client::LineEditor typed_;
  std::string note_;
  WayOut way_out_ = WayOut::none;
};

}  // namespace hangman
