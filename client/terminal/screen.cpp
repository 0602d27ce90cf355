#include "client/terminal/screen.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "client/terminal/columns.hpp"
#include "config/reader/error.hpp"
#include "lobby/text/text.hpp"

// Last, because its macros have everyday names.
#define NCURSES_NOMACROS 1
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <termcap.h>

namespace client {
namespace {

enum Pair : short { green = 1, red, cyan, yellow };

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
      return colour(cyan);
    case Style::bar:
      return A_REVERSE;
    case Style::marked:
      return A_REVERSE | colour(cyan);
    case Style::selected:
      return A_REVERSE | A_BOLD | colour(yellow);
    case Style::normal:
      break;
  }
  return A_NORMAL;
}

/// TERM, or for a terminal that this system does not know, the nearest that it does. Null if there
/// is none that can move the cursor.
const char* terminal_type() {
  const char* own = std::getenv("TERM");
  if (own == nullptr || std::string_view{own} == "dumb") {
    return nullptr;
  }
  for (const char* type : {own, "xterm-256color", "xterm", "vt100"}) {
    if (tgetent(nullptr, type) == 1) {
      return tgetstr("cm", nullptr) != nullptr ? type : nullptr;
    }
  }
  return nullptr;
}

bool start_colours() {
  const char* no_color = std::getenv("NO_COLOR");
  if ((no_color != nullptr && *no_color != '\0') || !has_colors()) {
    return false;
  }
  start_color();
  const short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
  init_pair(green, COLOR_GREEN, background);
  init_pair(red, COLOR_RED, background);
  init_pair(cyan, COLOR_CYAN, background);
  init_pair(yellow, COLOR_YELLOW, background);
  return true;
}

}  // namespace

bool Screen::is_possible() {
  return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && terminal_type() != nullptr;
}

void Screen::require_terminal() {
  if (!is_possible()) {
    throw config::Error{
        "--screen needs a terminal that can move its cursor, named in TERM; use --lines"};
  }
}

Screen::Screen(Mouse mouse, News news) : Terminal{true, std::move(news)}, mouse_{mouse} {
  terminal_ = newterm(terminal_type(), stdout, stdin);
  if (terminal_ == nullptr) {
    throw std::runtime_error{"cannot use the terminal named in TERM; use --lines"};
  }
  cbreak();
  noecho();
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

int Screen::rows() const { return getmaxy(stdscr); }
int Screen::columns() const { return getmaxx(stdscr); }
void Screen::wipe() { werase(stdscr); }
void Screen::ring_bell() { beep(); }

Position Screen::put(Position at, std::string_view text, Style style) {
  const std::string plain = text::make_plain(text);
  std::wstring fitting;
  int column = at.column;
  for (std::string_view rest = plain; !rest.empty();) {
    const char32_t character = *text::take_character(rest);
    column += width_of(character);
    if (column <= columns()) {
      const auto wide = static_cast<wchar_t>(character);
      fitting += wcwidth(wide) < 0 ? L'?' : wide;
    }
  }
  if (wmove(stdscr, at.row, at.column) == OK) {
    wattrset(stdscr, static_cast<int>(attributes_of(style, coloured_)));
    waddwstr(stdscr, fitting.c_str());
  }
  return {at.row, column};
}

void Screen::title(std::string_view left, std::string_view right) {
  put({0, 0}, std::string(static_cast<std::size_t>(columns()), ' '), Style::bar);
  const int used = put({0, 1}, left, Style::bar).column;
  if (const int start = columns() - 1 - width_of(right); start > used) {
    put({0, start}, right, Style::bar);
  }
}

void Screen::rule(int row) {
  // Not the alternate character set, which some terminals show as letters under UTF-8.
  const std::string_view stroke = wcwidth(L'\u2500') == 1 ? "\u2500" : "-";
  for (int column = 0; column < columns(); ++column) {
    put({row, column}, stroke, Style::faint);
  }
}

int Screen::put_wrapped(Position at, std::string_view text, Style style) {
  for (const std::string_view line : wrap(text, columns() - at.column - 1)) {
    put({at.row++, at.column}, line, style);
  }
  return at.row;
}

Position Screen::put_input(Position at, std::string_view prompt, const LineEditor& line) {
  at = put(at, last_columns(prompt, columns() * 2 / 3), Style::accent);
  const LineEditor::View view = line.view("", columns() - at.column - 1);
  const Position cursor = put(at, view.before);
  put(cursor, view.after);
  return cursor;
}

void Screen::key_help(const KeyHelp& keys) {
  int width = 0;
  for (const auto& [key, action] : keys) {
    width += width_of(key) + 1 + width_of(action) + 3;
  }
  Position at{rows() - 1, 1};
  for (const auto& [key, action] : keys) {
    at = put(at, key, Style::strong);
    at = put({at.row, at.column + 1}, action);
    at.column += width - 2 > columns() ? 2 : 3;
  }
}

void Screen::show(std::optional<Position> cursor) {
  curs_set(cursor && wmove(stdscr, cursor->row, cursor->column) == OK ? 1 : 0);
  wrefresh(stdscr);
}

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
