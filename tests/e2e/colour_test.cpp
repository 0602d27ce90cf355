#include <gmock/gmock.h>

#include <string>

#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/skip.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

/// Expects the full screen, on a terminal of this type, to show a miss in the given red.
void expect_red_as(const std::string& sequence, const std::string& type) {
  if (run({installed("infocmp", "ncurses-bin"), type}).status != 0) {
    skip_for_lack_of("the description of " + type, "ncurses-term");
  }
  const Scratch state;
  VirtualTerminal player{{program("hangman-client"), "--offline", "--screen", "--words",
                          state.write("words.txt", "dog")},
                         {"TERM=" + type, "XDG_STATE_HOME=" + state.path()}};
  player.await("_ _ _");
  player.type("z");
  player.await("Misses: 1");
  player.await_bytes(sequence);
}

TEST(Colours, ComeFromThePaletteOnlyWhereThereIsOne) {
  expect_red_as("\x1B[38;5;160m", "xterm-256color");
  // These would take the palette's 160 for a dark blue.
  expect_red_as("\x1B[31m", "xterm-direct");
  expect_red_as("\x1B[31m", "tmux-direct");
}

}  // namespace
}  // namespace test
