#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "client/terminal/keys.hpp"

namespace client {

/// A line that is being typed, and the cursor in it.
class LineEditor {
 public:
  /// The part of a line that fits on the terminal, split at the cursor.
  struct View {
    std::string before;
    std::string after;
  };

  /// The cursor starts after `text`.
  explicit LineEditor(std::string_view text = "", std::size_t max_bytes = max_line_bytes);

  /// Takes characters, pastes, Left, Right, Home, End, Backspace, Delete, Ctrl-U and Ctrl-W, and
  /// the keys that move by words.
  void press(const Key& key);
  void clear();

  const std::string& text() const { return text_; }

  /// `prompt` and the line, made harmless, and scrolled so that the cursor is within `columns`.
  View view(std::string_view prompt, int columns) const;

 private:
  void insert(std::string_view added);
  void erase_back_to(std::size_t start);
  std::size_t previous() const;
  std::size_t next() const;
  std::size_t start_of_word() const;

  std::string text_;
  std::size_t cursor_ = 0;  // in bytes
  std::size_t max_bytes_;
};

}  // namespace client
