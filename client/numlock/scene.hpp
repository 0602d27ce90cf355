#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/numlock/dialogue.hpp"
#include "client/numlock/options.hpp"
#include "client/terminal/screen.hpp"

namespace numlock {

/// The three levels, in order, and then a person.
inline constexpr std::array<std::string_view, 4> menu_items{
    "Easy     the CPU picks at random", "Normal   the CPU takes the largest number",
    "Hard     the CPU looks ahead", "Versus   play another person"};

/// What the full screen shows besides the game itself.
struct Scene {
  enum class Page : std::uint8_t { connecting, menu, game };

  Page page = Page::connecting;
  bool shows_rules = false;
  bool asks_to_forfeit = false;
  int menu_item = 0;
  int column = 0;    // the one under the cursor
  std::string hint;  // why the last key did nothing
};

void draw(client::Screen& screen, const Options& options, const Dialogue& dialogue,
          const Scene& scene);

// What a click at `where` lands on.
std::optional<int> menu_item_at(client::Position where);
std::optional<Cell> cell_at(client::Position where);

}  // namespace numlock
