#include "client/terminal/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <utility>

#include "client/terminal/columns.hpp"
#include "lobby/text/text.hpp"

namespace client {
namespace {

/// A pipe that goes past either limit holds something other than answers, so the client gives up.
constexpr std::size_t max_unread_bytes = std::size_t{1024} * 1024;
constexpr int max_useless_lines = 1000;

int terminal_columns() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Console::Console(bool listen, News news)
    : Terminal{listen && isatty(STDIN_FILENO) != 0, std::move(news)},
      listening_{listen},
      interactive_{listen && isatty(STDIN_FILENO) != 0},
      editing_{interactive_ && isatty(STDOUT_FILENO) != 0} {
  reclaim();
  read_ahead();
}

Console::~Console() { release(); }

void Console::release() {
  if (!std::exchange(shown_, {}).empty()) {
    std::fputs("\n", stdout);
    std::fflush(stdout);
  }
  if (sets_pastes_aside_) {
    mark_pastes(false);
  }
  if (original_) {
    // What was typed for the game must not reach the shell.
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &*original_);
    original_.reset();
  }
}

void Console::set_pastes_aside() {
  sets_pastes_aside_ = editing_;
  reclaim();
}

void Console::reclaim() {
  if (sets_pastes_aside_) {
    mark_pastes(true);
  }
  termios found{};
  if (editing_ && tcgetattr(STDIN_FILENO, &found) == 0) {
    termios mode = found;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &mode) == 0 && !original_) {
      original_ = found;
    }
  }
  show_input_line();
}

void Console::show(const std::string& before_cursor, const std::string& after_cursor) {
  const std::string line = before_cursor + after_cursor;
  if (line.starts_with(shown_) && columns_after_cursor_ == 0) {
    write_out(std::string_view{line}.substr(shown_.size()));
  } else if (editing_) {
    const std::string blank(static_cast<std::size_t>(width_of(shown_)), ' ');
    write_out("\r" + blank + "\r" + line);
  } else {
    write_out("\n" + line);
  }
  shown_ = line;
  columns_after_cursor_ = width_of(after_cursor);
  write_out(std::string(static_cast<std::size_t>(columns_after_cursor_), '\b'));
}

void Console::show_input_line() {
  if (editing_) {
    // A line that wrapped could not be rubbed out with a carriage return.
    const LineEditor::View view = typed_.view(prompt_, terminal_columns() - 1);
    show(view.before, view.after);
  } else {
    show(prompt_);
  }
}

void Console::print(std::string_view line) {
  show("");
  write_out(text::make_plain(line) + "\n");
  show_input_line();
}

void Console::print_aside(std::string_view line) {
  if (editing_) {
    show("");
  }
  std::fputs((text::make_plain(line) + "\n").c_str(), stderr);
  show_input_line();
}

void Console::prompt(std::string_view text) {
  prompt_ = text;
  show_input_line();
}

std::optional<std::string> Console::take_line() {
  if (!interactive_ && useless_lines_ == max_useless_lines) {
    throw std::runtime_error{
        fmt::format("giving up after {} unusable answers in a row", max_useless_lines)};
  }
  auto line = editing_ ? take_typed_line() : take_piped_line();
  read_ahead();
  if (line) {
    if (editing_ || !interactive_) {  // otherwise the terminal has echoed it
      show(prompt_ + text::make_plain(*line));
      write_out("\n");
    }
    shown_.clear();
    prompt_.clear();
    ++useless_lines_;
  }
  return line;
}

std::optional<std::string> Console::take_typed_line() {
  while (!keys_.empty()) {
    const Key key = std::move(keys_.front());
    keys_.pop_front();
    std::string line = typed_.text();
    const bool follows_a_command = line.starts_with('/') && text::contains(line, " ");
    typed_is_a_paste_ = (typed_is_a_paste_ && !line.empty()) ||
                        (key.kind == Key::Kind::paste && !follows_a_command);
    if (key.kind == Key::Kind::enter && !typed_is_a_paste_) {
      typed_.clear();
      return line;
    }
    if (key.kind == Key::Kind::enter) {
      typed_.clear();
      print("(not played: pasted text; to send it to the room, type /say and a space first)");
    }
    if (key.is_control('d') && line.empty()) {
      ended_ = true;
      keys_.clear();
    }
    typed_.press(key);
  }
  show_input_line();
  return std::nullopt;
}

std::optional<std::string> Console::take_piped_line() {
  const std::size_t end = unread_.find('\n');
  if (end == std::string::npos) {
    return std::nullopt;
  }
  std::string line{
      text::first_bytes(text::trim(std::string_view{unread_}.substr(0, end)), max_line_bytes)};
  unread_.erase(0, end + 1);
  return line;
}

std::string_view Console::next_piped_line() const {
  const std::size_t end = unread_.find('\n');
  return std::string_view{unread_}.substr(0, end == std::string::npos ? 0 : end);
}

void Console::discard_typing(std::string_view keep) {
  if (interactive_ && !editing_) {
    tcflush(STDIN_FILENO, TCIFLUSH);
  } else if (!typed_.text().starts_with(keep)) {
    typed_.clear();
    show_input_line();
  }
}

void Console::depend_on_input(bool depends) {
  // Wait a moment first: if the server is about to refuse us, its reason is the better message.
  constexpr std::chrono::milliseconds wait{200};
  if (!depends || !exhausted()) {
    end_of_input_wait_.cancel();
  } else if (!end_of_input_wait_.is_running()) {
    end_of_input_wait_.start(
        wait, [] { throw std::runtime_error{"the input ended before the game did"}; });
  }
}

void Console::read_ahead() {
  const bool has_line = text::contains(unread_, "\n") ||
                        std::ranges::find(keys_, Key::Kind::enter, &Key::kind) != keys_.end();
  if (listening_ && !ended_ && !has_line) {
    request_input();
  }
}

void Console::take_keys(const std::vector<Key>& keys) {
  keys_.insert(keys_.end(), keys.begin(), keys.end());
}

void Console::take_input(std::string_view bytes) {
  ended_ = ended_ || bytes.empty();
  if (editing_) {
    read_keys(bytes);
  } else {
    unread_ += ended_ && !unread_.empty() ? "\n" : bytes;
  }
  read_ahead();
  if (unread_.size() + keys_.size() > max_unread_bytes) {
    throw std::runtime_error{"the input has a line of over 1 MiB; answers go one to a line"};
  }
}

std::optional<bool> parse_yes_no(std::string_view answer) {
  const std::string word = text::lower(text::trim(answer));
  if (word == "y" || word == "yes") {
    return true;
  }
  if (word == "n" || word == "no") {
    return false;
  }
  return std::nullopt;
}

}  // namespace client
