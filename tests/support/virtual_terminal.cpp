#include "tests/support/virtual_terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <vterm.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

#include "lobby/text/text.hpp"

namespace test {
namespace {

VTermScreenCell cell_at(VTerm* emulator, int row, int column) {
  VTermScreenCell cell{};
  vterm_screen_get_cell(vterm_obtain_screen(emulator), {row, column}, &cell);
  return cell;
}

}  // namespace

VirtualTerminal::VirtualTerminal(const Command& command, const Command& environment)
    : master_{posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)},
      emulator_{vterm_new(rows_, columns_), vterm_free} {
  unlockpt(master_.get());
  slave_ = Descriptor{open(ptsname(master_.get()), O_RDWR | O_NOCTTY | O_CLOEXEC)};
  tcgetattr(slave_.get(), &original_);

  static const VTermScreenCallbacks callbacks = [] {
    VTermScreenCallbacks result{};
    result.bell = [](void* self) { return ++static_cast<VirtualTerminal*>(self)->bells_; };
    result.settermprop = [](VTermProp property, VTermValue* value, void* user) {
      auto& self = *static_cast<VirtualTerminal*>(user);
      if (property == VTERM_PROP_ALTSCREEN) {
        self.alternate_screen_ = value->boolean != 0;
      } else if (property == VTERM_PROP_CURSORVISIBLE) {
        self.cursor_visible_ = value->boolean != 0;
      } else if (property == VTERM_PROP_MOUSE) {
        self.mouse_reported_ = value->number != VTERM_PROP_MOUSE_NONE;
      }
      return 1;
    };
    return result;
  }();
  vterm_set_utf8(emulator_.get(), 1);
  VTermScreen* display = vterm_obtain_screen(emulator_.get());
  vterm_screen_set_callbacks(display, &callbacks, this);
  vterm_screen_enable_altscreen(display, 1);
  vterm_screen_reset(display, 1);
  resize(rows_, columns_);

  const Command settings{"env",     "-u", "NO_COLOR", "-u",         "LINES",         "-u",
                         "COLUMNS", "-u", "ENV",      "TERM=xterm", "LC_ALL=C.UTF-8"};
  child_.emplace(settings + environment + command, [this] {
    setsid();
    ioctl(slave_.get(), TIOCSCTTY, 0);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      dup2(slave_.get(), standard);
    }
  });
}

void VirtualTerminal::click(Place place) {
  vterm_mouse_move(emulator_.get(), place.row, place.column, VTERM_MOD_NONE);
  vterm_mouse_button(emulator_.get(), 1, true, VTERM_MOD_NONE);
  vterm_mouse_button(emulator_.get(), 1, false, VTERM_MOD_NONE);
  // Press and release in one write, as from a tap on a touchpad.
  std::array<char, 256> report{};
  type({report.data(), vterm_output_read(emulator_.get(), report.data(), report.size())});
}

void VirtualTerminal::resize(int rows, int columns) {
  rows_ = rows;
  columns_ = columns;
  vterm_set_size(emulator_.get(), rows, columns);
  const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
  ioctl(master_.get(), TIOCSWINSZ, &size);
}

std::string VirtualTerminal::screen() const {
  std::string result;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_;) {
      const VTermScreenCell cell = cell_at(emulator_.get(), row, column);
      text::append_character(result, cell.chars[0] == 0 ? U' ' : cell.chars[0]);
      column += std::max<int>(cell.width, 1);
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
  return cell_at(emulator_.get(), place.row, place.column).attrs.reverse != 0;
}

bool VirtualTerminal::has_colour() const {
  for (int index = 0; index < rows_ * columns_; ++index) {
    const VTermScreenCell cell = cell_at(emulator_.get(), index / columns_, index % columns_);
    if ((cell.fg.type & VTERM_COLOR_DEFAULT_FG) == 0 ||
        (cell.bg.type & VTERM_COLOR_DEFAULT_BG) == 0) {
      return true;
    }
  }
  return false;
}

void VirtualTerminal::read_some() {
  const std::string bytes = master_.read();
  received_ += bytes;
  vterm_input_write(emulator_.get(), bytes.data(), bytes.size());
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
  // Output passes through the kernel in order, so once this mark is through, all of it is.
  // The echo of a key that came too late for the program may still follow it.
  slave_.write({"\0", 1});
  for (std::string bytes; bytes.find('\0') == std::string::npos;) {
    patience.wait_to_read(master_.get(), "the last output");
    bytes = master_.read();
    vterm_input_write(emulator_.get(), bytes.data(), bytes.size());
  }
  return child_->wait();
}

bool VirtualTerminal::is_as_found() const {
  termios now{};
  tcgetattr(slave_.get(), &now);
  const bool same_modes = now.c_lflag == original_.c_lflag && now.c_iflag == original_.c_iflag &&
                          now.c_oflag == original_.c_oflag;
  const bool blocking = (fcntl(slave_.get(), F_GETFL) & O_NONBLOCK) == 0;
  return same_modes && blocking && !alternate_screen_ && cursor_visible_ && !mouse_reported_;
}

}  // namespace test
