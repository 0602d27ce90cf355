#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace client {

/// The most that is kept of a line of input, or of a paste. No answer or chat line comes near it.
inline constexpr std::size_t max_line_bytes = 1024;

/// Keys are ignored for this long after a game ends, since they were most likely meant for the
/// game.
inline constexpr std::chrono::milliseconds stray_key_time{800};

struct Position {
  int row = 0;
  int column = 0;
};

struct Key {
  enum class Kind : std::uint8_t {
    character,
    control,  // Ctrl with the letter in `character`
    enter,
    escape,
    backspace,
    left,
    right,
    word_left,
    word_right,
    page_up,
    page_down,
    up,
    down,
    home,
    end,
    del,
    click,
    paste
  };

  Kind kind = Kind::character;
  char32_t character = 0;
  Position where{};      // of a click
  std::string pasted{};  // as one plain line

  /// Whether this is `wanted`, a lower-case letter in either case or some other character.
  bool is(char wanted) const;
  bool is_control(char letter) const;
};

/// Turns a terminal's bytes into keys. The sequences of all other keys, and Alt with most letters,
/// give nothing, so that their letters are never played.
class KeyReader {
 public:
  std::vector<Key> feed(std::string_view bytes);

  /// Whether the bytes so far end in Esc, which is a key only if nothing follows it at once.
  bool holds_escape() const { return unread_ == "\x1B" && !paste_; }
  Key take_escape();

 private:
  /// Each removes what it has read from `rest`, and is false if that is not complete yet.
  bool read_paste(std::string_view& rest);
  bool read_sequence(std::string_view& rest);
  bool read_character(std::string_view& rest);

  std::string unread_;
  std::optional<std::string> paste_;
  std::vector<Key> keys_;
};

}  // namespace client
