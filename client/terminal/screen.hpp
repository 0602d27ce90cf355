#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/terminal/line_editor.hpp"
#include "client/terminal/terminal.hpp"

struct screen;  // ncurses' SCREEN

namespace client {

/// What text means, not how it looks. Without colour, the styles still differ where it matters.
enum class Style : std::uint8_t { normal, faint, strong, good, bad, accent, bar, marked, selected };

/// The whole terminal, drawn through ncurses, whose macros stay inside screen.cpp.
class Screen final : public Terminal {
 public:
  enum class Mouse : std::uint8_t { off, on };

  /// Whether input and output are a terminal that can do this.
  static bool is_possible();

  /// Throws config::Error if they are not.
  static void require_terminal();

  Screen(Mouse mouse, News news);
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
  using KeyHelp = std::vector<std::pair<std::string, std::string_view>>;
  void key_help(const KeyHelp& keys);

  /// As put, broken into lines at the edge. Returns the row after the last.
  int put_wrapped(Position at, std::string_view text, Style style = Style::normal);

  /// Draws a prompt and the line that is being typed after it. Returns the cursor's position.
  Position put_input(Position at, std::string_view prompt, const LineEditor& line);

  /// Puts the picture on the terminal, with the cursor hidden unless it is given a place.
  void show(std::optional<Position> cursor = std::nullopt);
  void ring_bell();

  /// All that has come since the last call.
  std::vector<Key> pressed_keys() { return std::exchange(keys_, {}); }

 private:
  void take_input(std::string_view bytes) override;
  void take_keys(const std::vector<Key>& keys) override;
  void release() override;
  void reclaim() override;

  /// Has the terminal mark pastes and, if wanted, report clicks; or stops that.
  void set_reporting(bool on);

  Mouse mouse_;
  ::screen* terminal_ = nullptr;
  bool coloured_ = false;
  std::vector<Key> keys_;
};

}  // namespace client
