#include "tests/support/virtual_terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

#include "lobby/text/text.hpp"

namespace test {

VirtualTerminal::VirtualTerminal(const Command& command, const Command& environment)
    : master_{posix_openpt(O_RDWR | O_NOCTTY)}, emulator_{Emulator::make(rows_, columns_)} {
  grantpt(master_.get());
  unlockpt(master_.get());
  slave_ = Descriptor{open(ptsname(master_.get()), O_RDWR | O_NOCTTY)};
  tcgetattr(slave_.get(), &original_);
  resize(rows_, columns_);

  const Command settings{
      "env",   "-u",         "NO_COLOR",       "-u",
      "LINES", "-u",         "COLUMNS",        "-u",
      "ENV",   "TERM=xterm", "LC_ALL=C.UTF-8", "XDG_STATE_HOME=" + state_.path()};
  child_.emplace(settings + environment + command, [this] {
    setsid();
    ioctl(slave_.get(), TIOCSCTTY, 0);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      dup2(slave_.get(), standard);
    }
  });
}

void VirtualTerminal::click(Place place) {
  // Press and release in one write, as from a tap on a touchpad.
  type(emulator_->click(place.row, place.column));
}

void VirtualTerminal::resize(int rows, int columns) {
  rows_ = rows;
  columns_ = columns;
  emulator_->resize(rows, columns);
  const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
  ioctl(master_.get(), TIOCSWINSZ, &size);
}

std::string VirtualTerminal::screen() const {
  std::string result;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_;) {
      const Emulator::Cell cell = emulator_->cell(row, column);
      text::append_character(result, cell.character);
      column += cell.width;
    }
    result.erase(result.find_last_not_of(' ') + 1);
    result += '\n';
  }
  return result;
}

VirtualTerminal::Place VirtualTerminal::place_of(std::string_view text) const {
  const std::string all = screen();
  if (all.find(text) == std::string::npos) {
    throw std::runtime_error{"the screen does not show " + std::string{text} + ":\n" + all};
  }
  const std::string before = all.substr(0, all.find(text));
  return {static_cast<int>(std::count(before.begin(), before.end(), '\n')),
          static_cast<int>(before.size() - (before.rfind('\n') + 1))};
}

bool VirtualTerminal::is_reversed(Place place) const {
  return emulator_->cell(place.row, place.column).is_reversed;
}

bool VirtualTerminal::has_colour() const {
  for (int index = 0; index < rows_ * columns_; ++index) {
    if (emulator_->cell(index / columns_, index % columns_).has_colour) {
      return true;
    }
  }
  return false;
}

void VirtualTerminal::read_some() {
  const std::string bytes = master_.read();
  received_ += bytes;
  emulator_->receive(bytes);
}

void VirtualTerminal::await(std::string_view text) {
  await([&] { return shows(text); }, text);
}

void VirtualTerminal::await(const std::function<bool()>& condition, std::string_view description) {
  const Patience patience;
  while (!condition()) {
    patience.wait_to_read(master_.get(), std::string{description} + " on:\n" + screen());
    read_some();
  }
}

int VirtualTerminal::finish() {
  const Patience patience;
  std::array<pollfd, 2> watched{
      {{master_.get(), POLLIN, 0}, {child_->exit_descriptor(), POLLIN, 0}}};
  while (watched[1].revents == 0) {
    patience.wait(watched, "the program to end on:\n" + screen());
    if (watched[0].revents != 0) {
      read_some();
    }
  }
  // To know when all the output has been read, write a zero byte after it and read up to that.
  // The echo of a key that came too late for the program may still follow it.
  slave_.write({"\0", 1});
  for (std::string bytes; bytes.find('\0') == std::string::npos;) {
    patience.wait_to_read(master_.get(), "the last output");
    bytes = master_.read();
    emulator_->receive(bytes);
  }
  return child_->wait();
}

bool VirtualTerminal::is_as_found() const {
  termios now{};
  tcgetattr(slave_.get(), &now);
  const bool same_modes = now.c_lflag == original_.c_lflag && now.c_iflag == original_.c_iflag &&
                          now.c_oflag == original_.c_oflag;
  const bool blocking = (fcntl(slave_.get(), F_GETFL) & O_NONBLOCK) == 0;
  const Emulator::State state = emulator_->state();
  return same_modes && blocking && !state.alternate_screen && state.cursor_visible &&
         !state.mouse_reported;
}

}  // namespace test
