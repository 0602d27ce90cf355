#include "client/console.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "client/columns.hpp"
#include "client/signals.hpp"
#include "lobby/text.hpp"

namespace client {
namespace {

/// Input with no line end in this much, or this many useless answers in a row, is not a player's.
constexpr std::size_t max_unread_bytes = std::size_t{1024} * 1024;
constexpr int max_rejected_lines = 1000;

bool try_write(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto size = write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (size < 0) {
      return false;
    }
    bytes.remove_prefix(static_cast<std::size_t>(size));
  }
  return true;
}

void write_out(std::string_view bytes) {
  if (!try_write(bytes)) {
    const int error = errno;
    take_signal();
    throw std::system_error{error, std::generic_category(), "cannot write the output"};
  }
}

int terminal_columns() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Console::Console(bool listen)
    : listening_{listen},
      interactive_{listen && isatty(STDIN_FILENO) != 0},
      editing_{interactive_ && isatty(STDOUT_FILENO) != 0} {
  redraw();
}

Console::~Console() { release(); }

void Console::release() {
  if (!std::exchange(shown_, {}).empty()) {
    try_write("\n");
  }
  if (original_) {
    // What was typed for the game must not reach the shell.
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &*original_);
    original_.reset();
  }
}

void Console::redraw() {
  if (interactive_) {
    await_foreground();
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

void Console::show(const std::string& line) {
  if (line.starts_with(shown_)) {
    write_out(std::string_view{line}.substr(shown_.size()));
  } else if (editing_) {
    const std::string blank(static_cast<std::size_t>(width_of(shown_)), ' ');
    write_out("\r" + blank + "\r" + line);
  } else {
    write_out("\n" + line);
  }
  shown_ = line;
}

void Console::show_input_line() {
  const std::string line = prompt_ + text::make_plain(editor_.line());
  // A line that wrapped could not be rubbed out with a carriage return.
  show(editing_ ? std::string{last_columns(line, terminal_columns() - 1)} : line);
}

void Console::print(std::string_view line) {
  show("");
  write_out(text::make_plain(line) + "\n");
  show_input_line();
}

void Console::prompt(std::string_view text) {
  prompt_ = text;
  show_input_line();
}

std::optional<std::string> Console::take_line() {
  auto line = editing_ ? take_typed_line() : take_piped_line();
  if (line) {
    if (editing_ || !interactive_) {  // otherwise the terminal has echoed it
      show(prompt_ + text::make_plain(*line));
      write_out("\n");
    }
    shown_.clear();
    prompt_.clear();
  }
  return line;
}

std::optional<std::string> Console::take_typed_line() {
  for (std::size_t used = 0; used < unread_.size();) {
    const LineEditor::Result result = editor_.press(unread_[used++]);
    if (result == LineEditor::Result::entered) {
      unread_.erase(0, used);
      return std::exchange(editor_.line(), {});
    }
    if (result == LineEditor::Result::input_ended) {
      ended_ = true;
      break;
    }
  }
  unread_.clear();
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

bool Console::next_piped_line_begins(std::string_view prefix) const {
  return text::trim(unread_).starts_with(prefix) && text::contains(unread_, "\n") &&
         unread_.find(prefix) < unread_.find('\n');
}

void Console::discard_typing(std::string_view keep) {
  if (interactive_ && !editing_) {
    tcflush(STDIN_FILENO, TCIFLUSH);
  } else if (!editor_.line().starts_with(keep)) {
    editor_.line().clear();
    show_input_line();
  }
}

void Console::reject(std::string_view complaint) {
  print(complaint);
  if (!interactive_ && ++rejected_ == max_rejected_lines) {
    throw std::runtime_error{
        fmt::format("giving up after {} unusable answers in a row", max_rejected_lines)};
  }
}

bool Console::wants_input() const {
  return listening_ && !ended_ && !text::contains(unread_, "\n");
}

void Console::read_input() {
  std::array<char, 4096> buffer{};
  const auto size = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (size > 0) {
    unread_.append(buffer.data(), static_cast<std::size_t>(size));
  } else if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
    ended_ = true;
    if (!unread_.empty() && !editing_) {
      unread_ += '\n';
    }
  }
  if (unread_.size() > max_unread_bytes) {
    throw std::runtime_error{"the input has a line of over 1 MiB; answers go one to a line"};
  }
}

}  // namespace client
