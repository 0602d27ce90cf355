#include "client/line_editor.hpp"

#include "lobby/text.hpp"

namespace client {
namespace {
constexpr char control(char letter) { return static_cast<char>(letter - 'A' + 1); }
}  // namespace

// Arrow and function keys arrive as escape sequences, whose letters must not become guesses.
bool LineEditor::swallows(char byte) {
  if (byte == '\x1B') {
    escape_ = Escape::begun;
    return true;
  }
  if (escape_ == Escape::begun) {
    escape_ = byte == '[' || byte == 'O' ? Escape::sequence : Escape::none;
    return escape_ == Escape::sequence;
  }
  if (escape_ == Escape::sequence) {
    if (byte < ' ' || byte >= '@') {
      escape_ = Escape::none;
    }
    return byte >= ' ';
  }
  return false;
}

LineEditor::Result LineEditor::press(char byte) {
  if (swallows(byte)) {
    return Result::editing;
  }
  switch (byte) {
    case '\n':
    case '\r':
      return Result::entered;
    case control('D'):
      return line_.empty() ? Result::input_ended : Result::editing;
    case control('H'):
    case '\x7F':
      text::drop_last_character(line_);
      break;
    case control('U'):
      line_.clear();
      break;
    case control('W'):
      line_.erase(line_.find_last_not_of(' ') + 1);
      line_.erase(line_.rfind(' ') + 1);
      break;
    default:
      if (static_cast<unsigned char>(byte) >= ' ' && line_.size() < max_line_bytes) {
        line_ += byte;
      }
  }
  return Result::editing;
}

}  // namespace client
