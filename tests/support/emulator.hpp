#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "lobby/pinned.hpp"

namespace test {

/// Works out what a terminal shows from the bytes that it is sent.
class Emulator : lobby::Pinned {
 public:
  struct Cell {
    char32_t character = U' ';
    int width = 1;
    bool is_reversed = false;
    bool has_colour = false;
  };

  struct State {
    int bells = 0;
    bool alternate_screen = false;
    bool cursor_visible = true;
    bool mouse_reported = false;
  };

  /// Skips the test in a build without libvterm.
  static std::unique_ptr<Emulator> make(int rows, int columns);
  virtual ~Emulator() = default;

  virtual void receive(std::string_view bytes) = 0;
  virtual void resize(int rows, int columns) = 0;

  /// The bytes that a press and a release of the left button send to the program.
  virtual std::string click(int row, int column) = 0;

  virtual Cell cell(int row, int column) const = 0;
  virtual State state() const = 0;
};

}  // namespace test
