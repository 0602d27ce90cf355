#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "client/numlock/dialogue.hpp"
#include "client/numlock/options.hpp"
#include "client/numlock/wording.hpp"
#include "client/terminal/screen.hpp"

namespace numlock {

/// What the full screen shows besides the game itself.
struct Scene {
  enum class Page : std::uint8_t { name, connecting, menu, game };

  Page page = Page::connecting;
  client::LineEditor name;
  bool shows_rules = false;
  std::optional<Exit> asks_to_forfeit;
  std::size_t menu_item = 0;
  int column = 0;    // the one under the cursor
  std::string hint;  // why the last key did nothing
};

void draw(client::Screen& screen, const Options& options, const Dialogue& dialogue,
          const Scene& scene);

// What a click at `where` lands on. A menu item may be past the end of the menu.
std::optional<std::size_t> menu_item_at(client::Position where);
std::optional<Cell> cell_at(client::Position where);

}  // namespace numlock
