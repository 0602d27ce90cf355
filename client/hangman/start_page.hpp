#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "client/hangman/options.hpp"
#include "client/terminal/screen.hpp"

namespace hangman {

/// Where the full screen asks what to play. It has no connection, so it holds no slot.
class StartPage {
 public:
  explicit StartPage(const Options& options);

  /// The game that the key has chosen, if any.
  std::optional<Start> press(const client::Key& key);
  bool has_quit() const { return has_quit_; }

  /// For a player who is back from a room, and why.
  void explain(std::string reason) { note_ = std::move(reason); }

  void draw(client::Screen& screen) const;

 private:
  enum class Field : std::uint8_t { none, code, name };

  std::optional<Start> choose(char key);
  std::optional<Start> edit(const client::Key& key);
  void draw_field(client::Screen& screen, int row) const;
  Start start(bool two_players, const std::string& room) const;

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
