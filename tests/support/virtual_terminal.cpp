#include "tests/support/virtual_terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <sstream>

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

void VirtualTerminal::click(std::string_view text) {
  await(text);
  const Place place = place_of(text).value();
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

std::optional<VirtualTerminal::Place> VirtualTerminal::place_of(std::string_view text) const {
  const std::string all = screen();
  if (all.find(text) == std::string::npos) {
    return std::nullopt;
  }
  const std::string before = all.substr(0, all.find(text));
  return Place{static_cast<int>(std::count(before.begin(), before.end(), '\n')),
               static_cast<int>(before.size() - (before.rfind('\n') + 1))};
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
  has_had_colour_ = has_had_colour_ || has_colour();
}

std::string VirtualTerminal::await_screen(const testing::Matcher<const std::string&>& matcher) {
  std::ostringstream description;
  matcher.DescribeTo(&description);
  await([&] { return matcher.Matches(screen()); }, "a screen that " + description.str());
  return screen();
}

void VirtualTerminal::await(std::string_view text) {
  await([&] { return place_of(text).has_value(); }, text);
}

void VirtualTerminal::await_reversed(std::string_view text) {
  const auto is_reversed = [&] {
    const auto place = place_of(text);
    return place && emulator_->cell(place->row, place->column).is_reversed;
  };
  await(is_reversed, std::string{text} + " in reverse");
}

void VirtualTerminal::await_colour() {
  await([this] { return has_colour(); }, "colour");
}

void VirtualTerminal::await_bells(int count) {
  await([&] { return emulator_->state().bells == count; }, std::to_string(count) + " bells in all");
}

void VirtualTerminal::await_bytes(std::string_view bytes) {
  await([&] { return !was_never_sent(bytes); }, "the bytes " + testing::PrintToString(bytes));
}

void VirtualTerminal::await_taken() {
  await([this] { return !is_as_found(); }, "the terminal to be taken");
}

void VirtualTerminal::await_given_back() {
  await([this] { return is_as_found(); }, "the terminal to be given back");
}

bool VirtualTerminal::was_never_sent(std::string_view bytes) const {
  return received_.find(bytes) == std::string::npos;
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
