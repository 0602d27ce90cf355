#pragma once

#include <termios.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "tests/support/emulator.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"

namespace test {

/// A program in a real pseudo-terminal, and what its screen shows.
/// Making one skips the test in a build without libvterm.
class VirtualTerminal {
 public:
  struct Place {
    int row = 0;
    int column = 0;
  };

  /// 80 by 24. `environment` holds extra NAME=VALUE entries.
  explicit VirtualTerminal(const Command& command, const Command& environment = {});

  Child& child() { return *child_; }
  void type(std::string_view keys) { master_.write(keys); }
  void click(Place place);
  void hang_up() { master_.close(); }
  void resize(int rows, int columns);

  /// The screen's rows, without trailing spaces, each ending in a line feed.
  std::string screen() const;
  bool shows(std::string_view text) const { return screen().find(text) != std::string::npos; }

  /// Where `text` stands, on a row that is ASCII up to there.
  Place place_of(std::string_view text) const;
  bool is_reversed(Place place) const;
  bool has_colour() const;
  bool was_sent(std::string_view bytes) const { return received_.find(bytes) != std::string::npos; }
  int bells() const { return emulator_->state().bells; }

  void await(std::string_view text);
  void await(const std::function<bool()>& condition, std::string_view description);

  /// Waits for the program to end, and returns its exit status.
  int finish();

  /// Whether the modes, the main screen, the cursor and the mouse are as they were at the start.
  bool is_as_found() const;

 private:
  void read_some();

  Scratch state_;  // so that no test reads or changes what the real user's games remember
  int rows_ = 24;
  int columns_ = 80;
  Descriptor master_;
  Descriptor slave_;
  termios original_{};
  std::unique_ptr<Emulator> emulator_;
  std::string received_;
  std::optional<Child> child_;
};

}  // namespace test
