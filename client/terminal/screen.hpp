#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "client/terminal/canvas.hpp"
#include "client/terminal/terminal.hpp"

struct screen;  // ncurses' SCREEN

namespace client {

/// The whole terminal, drawn through ncurses, whose macros stay inside screen.cpp.
class Screen final : public Terminal, public Canvas {
 public:
  enum class Mouse : std::uint8_t { off, on };

  /// Whether input and output are a terminal that can do this.
  static bool is_possible();

  /// Throws config::Error if they are not.
  static void require_terminal();

  Screen(Mouse mouse, News news);
  ~Screen() override;

  /// Begins a new picture, which fills the window up to a limit, and is centred in it.
  void wipe(int most_rows = std::numeric_limits<int>::max(),
            int most_columns = std::numeric_limits<int>::max());

  /// Puts the picture on the terminal, with the cursor hidden unless it is given a place.
  void show(std::optional<Position> cursor = std::nullopt);
  void ring_bell();

  /// All that has come since the last call.
  std::vector<Key> pressed_keys() { return std::exchange(keys_, {}); }

 private:
  void take_input(std::string_view bytes) override;
  void take_keys(const std::vector<Key>& keys) override;
  bool quits_on_ctrl_c() const override { return true; }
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
