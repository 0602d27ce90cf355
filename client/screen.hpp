#pragma once

#include <cstdint>
#include <deque>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

#include "client/terminal.hpp"

struct screen;  // ncurses' SCREEN

namespace client {

/// What text means, not how it looks. Without colour, the styles still differ where it matters.
enum class Style : std::uint8_t { normal, faint, strong, good, bad, accent, bar, marked, selected };

struct Position {
  int row = 0;
  int column = 0;
};

struct Key {
  enum class Kind : std::uint8_t {
    character,
    enter,
    escape,
    backspace,
    left,
    right,
    up,
    down,
    click
  };

  Kind kind = Kind::character;
  char32_t character = 0;
  Position where{};  // of a click

  /// Whether this is `wanted`, a lower-case letter in either case or some other character.
  bool is(char wanted) const;
};

/// The whole terminal, through ncurses, whose macros stay inside screen.cpp.
class Screen final : public Terminal {
 public:
  enum class Mouse : std::uint8_t { off, on };

  /// Whether input and output are a terminal that can do this.
  static bool is_possible();

  /// Throws config::Error if they are not.
  static void require_terminal();

  explicit Screen(Mouse mouse);
  ~Screen() override;

  int rows() const;
  int columns() const;

  /// Begins a new picture.
  void wipe();

  /// Draws text, made harmless and cut at the edge. Returns the position after it.
  Position put(Position at, std::string_view text, Style style = Style::normal);

  /// A bar across the top row, with text at its two ends.
  void title(std::string_view left, std::string_view right);
  void rule(int row);

  /// Lists keys and what they do, as in {"Enter", "play"}, on the bottom row.
  void key_help(std::initializer_list<std::pair<std::string_view, std::string_view>> keys);

  /// Puts the picture on the terminal, with the cursor hidden unless it is given a place.
  void show(std::optional<Position> cursor = std::nullopt);
  void ring_bell();

  std::optional<Key> take_key();

  bool wants_input() const override { return true; }
  void read_input() override;
  void release() override;
  void redraw() override;

 private:
  ::screen* terminal_ = nullptr;
  bool coloured_ = false;
  std::deque<Key> keys_;
};

}  // namespace client
