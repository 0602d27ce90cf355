#include "client/terminal/screen.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "config/system/error.hpp"
#include "lobby/text/text.hpp"

// Last, because its macros have everyday names.
#define NCURSES_NOMACROS 1
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <termcap.h>

namespace client {
namespace {

enum Pair : short { green = 1, red, blue, orange };

attr_t attributes_of(Style style, bool coloured) {
  const auto colour = [coloured](Pair pair) {
    return coloured ? static_cast<attr_t>(COLOR_PAIR(pair)) : A_NORMAL;
  };
  switch (style) {
    case Style::faint:
      return A_DIM;
    case Style::strong:
      return A_BOLD;
    case Style::good:
      return A_BOLD | colour(green);
    case Style::bad:
      return A_BOLD | colour(red);
    case Style::accent:
      return colour(blue);
    case Style::fresh:
      return A_BOLD | colour(orange);
    case Style::bar:
      return A_REVERSE;
    case Style::good_bar:
      return A_REVERSE | A_BOLD | colour(green);
    case Style::bad_bar:
      return A_REVERSE | A_BOLD | colour(red);
    case Style::marked:
      return A_REVERSE | colour(blue);
    case Style::selected:
      return A_REVERSE | A_BOLD | colour(orange);
    case Style::normal:
      break;
  }
  return A_NORMAL;
}

/// With a stand-in for each character that the user's character set lacks. The terminal's own
/// line-drawing set is no help, since some terminals show it as letters under UTF-8.
std::wstring showable(std::string_view plain) {
  std::wstring wide;
  while (!plain.empty()) {
    const auto character = static_cast<wchar_t>(*text::take_character(plain));
    const bool is_drawing = character >= L'\u2500' && character <= L'\u25FF';
    const wchar_t usual = is_drawing ? L'.' : L'?';
    const wchar_t stand_in = character == L'★' ? L'*' : usual;
    wide += wcwidth(character) < 0 ? stand_in : character;
  }
  return wide;
}

/// TERM, or for a terminal that this system does not know, the nearest that it does. Empty if there
/// is none that can move the cursor.
///
/// The ncurses of macOS takes names as `char*`, so they are strings here and in the call to
/// newterm.
std::string terminal_type() {
  const char* own = std::getenv("TERM");
  if (own == nullptr || std::string_view{own} == "dumb") {
    return "";
  }
  std::string cursor_motion = "cm";
  for (std::string type : {own, "xterm-256color", "xterm", "vt100"}) {
    if (tgetent(nullptr, type.data()) == 1) {
      return tgetstr(cursor_motion.data(), nullptr) != nullptr ? type : "";
    }
  }
  return "";
}

bool start_colours() {
  const char* no_color = std::getenv("NO_COLOR");
  if ((no_color != nullptr && *no_color != '\0') || !has_colors()) {
    return false;
  }
  start_color();
  const short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
  // In the palette of 256, these middle tones can be read on a dark and on a light background.
  // A terminal with more has no palette: it takes a number above 7 for red, green and blue.
  const bool has_palette = COLORS == 256;
  init_pair(green, has_palette ? 34 : COLOR_GREEN, background);
  init_pair(red, has_palette ? 160 : COLOR_RED, background);
  init_pair(blue, has_palette ? 32 : COLOR_CYAN, background);
  init_pair(orange, has_palette ? 166 : COLOR_MAGENTA, background);
  return true;
}

}  // namespace

bool Screen::is_possible() {
  return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && !terminal_type().empty();
}

void Screen::require_terminal() {
  if (!is_possible()) {
    throw config::Error{
        "--screen needs its input and output on a terminal that can move its cursor, named in "
        "TERM; use --lines"};
  }
}

Screen::Screen(Mouse mouse, News news)
    : Terminal{true, std::move(news)}, Canvas{0, 0}, mouse_{mouse} {
  terminal_ = newterm(terminal_type().data(), stdout, stdin);
  if (terminal_ == nullptr) {
    throw std::runtime_error{"cannot use the terminal named in TERM; use --lines"};
  }
  cbreak();
  noecho();
  if (termios modes{}; tcgetattr(STDIN_FILENO, &modes) == 0) {
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);  // or Ctrl-S would look like a hang
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
  }
  typeahead(-1);  // the input is not ncurses' to read, or to wait for
  coloured_ = start_colours();
  set_reporting(true);
  request_input();
}

Screen::~Screen() {
  if (!isendwin()) {
    flushinp();  // what was typed for the game must not reach the shell
    release();
  }
  delscreen(terminal_);
}

void Screen::wipe(int most_rows, int most_columns) {
  Canvas::operator=(
      {std::min(getmaxy(stdscr), most_rows), std::min(getmaxx(stdscr), most_columns)});
}

void Screen::show(std::optional<Position> cursor) {
  const auto move_to = [this](Position at) {
    return wmove(stdscr, at.row + (getmaxy(stdscr) - rows()) / 2,
                 at.column + (getmaxx(stdscr) - columns()) / 2) == OK;
  };
  werase(stdscr);
  for (const Span& span : spans()) {
    if (move_to(span.at)) {
      wattrset(stdscr, static_cast<int>(attributes_of(span.style, coloured_)));
      waddwstr(stdscr, showable(span.text).c_str());
    }
  }
  curs_set(cursor && move_to(*cursor) ? 1 : 0);
  wrefresh(stdscr);
}

void Screen::ring_bell() { beep(); }

void Screen::take_input(std::string_view bytes) {
  if (bytes.empty()) {
    throw std::runtime_error{"the terminal has gone"};
  }
  read_keys(bytes);
  request_input();
}

void Screen::take_keys(const std::vector<Key>& keys) {
  for (const Key& key : keys) {
    if (key.is_control('l')) {
      clearok(curscr, true);
    } else {
      keys_.push_back(key);
    }
  }
}

void Screen::set_reporting(bool on) {
  if (mouse_ == Mouse::on) {
    std::fputs(on ? "\x1B[?1000h\x1B[?1006h" : "\x1B[?1006l\x1B[?1000l", stdout);
  }
  mark_pastes(on);
}

void Screen::release() {
  endwin();
  set_reporting(false);
}

void Screen::reclaim() {
  reset_prog_mode();
  set_reporting(true);
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
    resize_term(size.ws_row, size.ws_col);
  }
  clearok(curscr, true);
}

}  // namespace client
