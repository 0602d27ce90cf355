#include "client/terminal/line_editor.hpp"

#include <algorithm>

#include "client/terminal/columns.hpp"
#include "lobby/text/text.hpp"

namespace client {

LineEditor::LineEditor(std::string_view text, std::size_t max_bytes) : max_bytes_{max_bytes} {
  insert(text);
}

void LineEditor::press(const Key& key) {
  if (key.kind == Key::Kind::character) {
    std::string typed;
    text::append_character(typed, key.character);
    insert(typed);
  } else if (key.kind == Key::Kind::paste) {
    insert(key.pasted);
  } else if (key.kind == Key::Kind::left) {
    cursor_ = previous();
  } else if (key.kind == Key::Kind::right) {
    cursor_ = next();
  } else if (key.kind == Key::Kind::home || key.is_control('a')) {
    cursor_ = 0;
  } else if (key.kind == Key::Kind::end || key.is_control('e')) {
    cursor_ = text_.size();
  } else if (key.kind == Key::Kind::del) {
    text_.erase(cursor_, next() - cursor_);
  } else if (key.kind == Key::Kind::backspace) {
    erase_back_to(previous());
  } else if (key.is_control('u')) {
    erase_back_to(0);
  } else if (key.is_control('w')) {
    erase_back_to(start_of_word());
  } else if (key.kind == Key::Kind::word_left) {
    cursor_ = start_of_word();
  } else if (key.kind == Key::Kind::word_right) {
    cursor_ = std::min(text_.find(' ', text_.find_first_not_of(' ', cursor_)), text_.size());
  }
}

void LineEditor::clear() {
  text_.clear();
  cursor_ = 0;
}

LineEditor::View LineEditor::view(std::string_view prompt, int columns) const {
  const std::string before = std::string{prompt} + text::make_plain(text_.substr(0, cursor_));
  const std::string after = text::make_plain(text_.substr(cursor_));
  const int kept_for_after = std::min(width_of(after), columns / 4);
  const std::string_view shown = last_columns(before, columns - kept_for_after);
  return {std::string{shown}, std::string{first_columns(after, columns - width_of(shown))}};
}

void LineEditor::insert(std::string_view added) {
  added = text::first_bytes(added, max_bytes_ - text_.size());
  text_.insert(cursor_, added);
  cursor_ += added.size();
}

void LineEditor::erase_back_to(std::size_t start) {
  text_.erase(start, cursor_ - start);
  cursor_ = start;
}

std::size_t LineEditor::previous() const {
  std::string before = text_.substr(0, cursor_);
  text::drop_last_character(before);
  return before.size();
}

std::size_t LineEditor::start_of_word() const {
  const std::string before = text_.substr(0, cursor_);
  return before.substr(0, before.find_last_not_of(' ') + 1).rfind(' ') + 1;
}

std::size_t LineEditor::next() const {
  return cursor_ + text::first_characters(std::string_view{text_}.substr(cursor_), 1).size();
}

}  // namespace client
