#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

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
  bool has_quit() const { return has_quit_; }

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

  std::optional<Start> choose(char key);
  std::optional<Start> edit(const client::Key& key);
  client::Position draw_field(client::Canvas& canvas, int row) const;

  const Options& options_;
  std::string name_;
  std::string last_room_;
  std::size_t item_ = 0;
  Field field_;
  client::LineEditor typed_;
  std::string note_;
  bool has_quit_ = false;
};

}  // namespace hangman
