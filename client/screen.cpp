#include "client/screen.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "client/columns.hpp"
#include "client/signals.hpp"
#include "config/error.hpp"
#include "lobby/text.hpp"

// Last, because its macros have everyday names.
#define NCURSES_NOMACROS 1
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace client {
namespace {

enum Pair : short { green = 1, red, cyan, yellow };

/// How long after Esc more may arrive and make it the start of a key's sequence.
constexpr int escape_delay_ms = 30;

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

// A press and its release that arrive together are reported as one key, with both events queued.
std::optional<Key> take_click() {
  std::optional<Key> click;
  for (MEVENT mouse{}; getmouse(&mouse) == OK;) {
    if ((mouse.bstate & BUTTON1_PRESSED) != 0) {
      click = Key{.kind = Key::Kind::click, .where = {mouse.y, mouse.x}};
    }
  }
  return click;
}

std::optional<Key> special_key(wint_t code) {
  switch (code) {
    case KEY_ENTER:
      return Key{Key::Kind::enter};
    case KEY_BACKSPACE:
      return Key{Key::Kind::backspace};
    case KEY_LEFT:
      return Key{Key::Kind::left};
    case KEY_RIGHT:
      return Key{Key::Kind::right};
    case KEY_UP:
      return Key{Key::Kind::up};
    case KEY_DOWN:
      return Key{Key::Kind::down};
    case KEY_MOUSE:
      return take_click();
    default:
      return std::nullopt;
  }
}

std::optional<Key> ordinary_key(wint_t code) {
  switch (code) {
    case '\n':
    case '\r':
      return Key{Key::Kind::enter};
    case '\b':
    case '\x7F':
      return Key{Key::Kind::backspace};
    case '\x1B':
      return Key{Key::Kind::escape};
    case '\f':  // Ctrl-L
      clearok(curscr, true);
      return std::nullopt;
    default:
      return code < ' ' ? std::nullopt : std::optional{Key{Key::Kind::character, code}};
  }
}

/// After Esc: swallows the rest of a sequence that ncurses does not know, if that is what follows.
/// Its letters would otherwise be played.
bool swallow_unknown_sequence() {
  int next = wgetch(stdscr);
  if (next != '[' && next != 'O') {
    if (next != ERR) {
      ungetch(next);
    }
    return false;
  }
  do {
    next = wgetch(stdscr);
  } while (next >= ' ' && next < '@');
  return true;
}

}  // namespace

bool Key::is(char wanted) const {
  return kind == Kind::character && character < 0x80 &&
         text::lower(static_cast<char>(character)) == wanted;
}

bool Screen::is_possible() {
  const char* type = std::getenv("TERM");
  return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && type != nullptr &&
         std::string_view{type} != "dumb";
}

void Screen::require_terminal() {
  if (!is_possible()) {
    throw config::Error{"--screen needs a terminal, with TERM set; use --lines"};
  }
}

Screen::Screen(Mouse mouse) {
  await_foreground();
  terminal_ = newterm(nullptr, stdout, stdin);
  if (terminal_ == nullptr) {
    throw std::runtime_error{"this system does not know the terminal named in TERM; use --lines"};
  }
  cbreak();
  noecho();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(escape_delay_ms);
  coloured_ = start_colours();
  if (mouse == Mouse::on) {
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, nullptr);
  }
}

Screen::~Screen() {
  if (!isendwin()) {
    flushinp();  // what was typed for the game must not reach the shell
    endwin();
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
  wattrset(stdscr, static_cast<int>(A_DIM));
  mvwhline(stdscr, row, 0, ACS_HLINE, columns());
}

void Screen::key_help(std::initializer_list<std::pair<std::string_view, std::string_view>> keys) {
  Position at{rows() - 1, 1};
  for (const auto& [key, action] : keys) {
    at = put(at, key, Style::strong);
    at = put({at.row, at.column + 1}, action);
    at.column += 3;
  }
}

void Screen::show(std::optional<Position> cursor) {
  curs_set(cursor && wmove(stdscr, cursor->row, cursor->column) == OK ? 1 : 0);
  wrefresh(stdscr);
}

std::optional<Key> Screen::take_key() {
  if (keys_.empty()) {
    return std::nullopt;
  }
  const Key key = keys_.front();
  keys_.pop_front();
  return key;
}

void Screen::read_input() {
  if (pollfd input{STDIN_FILENO, 0, 0}; poll(&input, 1, 0) > 0) {
    throw std::runtime_error{"the terminal has gone"};
  }
  wint_t code = 0;
  for (int type = wget_wch(stdscr, &code); type != ERR; type = wget_wch(stdscr, &code)) {
    const auto key = type == KEY_CODE_YES ? special_key(code) : ordinary_key(code);
    if (key && (key->kind != Key::Kind::escape || !swallow_unknown_sequence())) {
      keys_.push_back(*key);
    }
  }
}

void Screen::release() { endwin(); }

void Screen::redraw() {
  await_foreground();
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
    resize_term(size.ws_row, size.ws_col);
  }
  clearok(curscr, true);
}

}  // namespace client
