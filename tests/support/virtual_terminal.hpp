#pragma once

#include <gtest/gtest.h>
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

/// A program in a real pseudo-terminal, and what its screen shows. The screen may be half drawn at
/// any moment, so the only way to look at it is to wait for what it should show.
/// Making one skips the test in a build without libvterm.
class VirtualTerminal {
 public:
  /// 80 by 24. `environment` holds extra NAME=VALUE entries.
  explicit VirtualTerminal(const Command& command, const Command& environment = {});

  Child& child() { return *child_; }
  void type(std::string_view keys) { master_.write(keys); }
  void hang_up() { master_.close(); }
  void resize(int rows, int columns);

  /// Returns the screen that matched: rows without trailing spaces, each ending in a line feed.
  std::string await_screen(const testing::Matcher<const std::string&>& matcher);
  void await(std::string_view text);

  // These wait for `text`, on a row that is ASCII up to there.
  void click(std::string_view text);
  void await_reversed(std::string_view text);

  void await_colour();
  void await_bells(int count);
  void await_bytes(std::string_view bytes);
  void await_taken();
  void await_given_back();

  // What is false here stays false, however much more is drawn.
  bool has_had_no_colour() const { return !has_had_colour_; }
  bool was_never_sent(std::string_view bytes) const;

  /// Waits for the program to end, and returns its exit status.
  int finish();

  /// Whether the modes, the main screen, the cursor and the mouse are as they were at the start.
  bool is_as_found() const;

 private:
  struct Place {
    int row = 0;
    int column = 0;
  };

  std::string screen() const;
  std::optional<Place> place_of(std::string_view text) const;
  bool has_colour() const;
  void await(const std::function<bool()>& condition, std::string_view description);
  void read_some();

  Scratch state_;  // so that no test reads or changes what the real user's games remember
  int rows_ = 24;
  int columns_ = 80;
  Descriptor master_;
  Descriptor slave_;
  termios original_{};
  std::unique_ptr<Emulator> emulator_;
  std::string received_;
  bool has_had_colour_ = false;
  std::optional<Child> child_;
};

}  // namespace test
