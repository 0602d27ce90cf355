#include "client/terminal/keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "lobby/text/text.hpp"

namespace client {
namespace {

constexpr std::size_t max_sequence_bytes = 64;

struct Sequence {
  std::string_view ending;  // what follows Esc and '[' or 'O'
  Key::Kind kind;
};

// Terminals disagree about Home and End: xterm sends letters, tmux 1 and 4, and rxvt 7 and 8.
// Left and Right move by words with Ctrl or Alt, for which rxvt sends small letters.
constexpr auto sequences = std::to_array<Sequence>({{"A", Key::Kind::up},
                                                    {"B", Key::Kind::down},
                                                    {"C", Key::Kind::right},
                                                    {"D", Key::Kind::left},
                                                    {"H", Key::Kind::home},
                                                    {"1~", Key::Kind::home},
                                                    {"7~", Key::Kind::home},
                                                    {"F", Key::Kind::end},
                                                    {"4~", Key::Kind::end},
                                                    {"8~", Key::Kind::end},
                                                    {"3~", Key::Kind::del},
                                                    {"5~", Key::Kind::page_up},
                                                    {"6~", Key::Kind::page_down},
                                                    {"1;5D", Key::Kind::word_left},
                                                    {"1;3D", Key::Kind::word_left},
                                                    {"d", Key::Kind::word_left},
                                                    {"1;5C", Key::Kind::word_right},
                                                    {"1;3C", Key::Kind::word_right},
                                                    {"c", Key::Kind::word_right}});

/// The key that sends Esc, then `introducer`, which is '[' or 'O', and then `ending`.
std::optional<Key> key_of_sequence(char introducer, std::string_view ending) {
  if (const auto* found = std::ranges::find(sequences, ending, &Sequence::ending);
      found != sequences.end()) {
    return Key{found->kind};
  }
  const char last = ending.size() == 1 ? ending.front() : '\0';
  // In application mode the keypad sends j to y for "*+,-./" and the digits.
  if (introducer == 'O' && last >= 'j' && last <= 'y') {
    return Key{Key::Kind::character, static_cast<char32_t>(last - 'j' + '*')};
  }
  return introducer == 'O' && last == 'M' ? std::optional{Key{Key::Kind::enter}} : std::nullopt;
}

/// A Mac's terminal sends Alt-b and Alt-f for Option with Left and Right.
std::optional<Key> key_with_alt(char32_t character) {
  if (character == U'\b' || character == U'\x7F') {
    return Key{Key::Kind::control, U'w'};
  }
  if (character == U'b' || character == U'f') {
    return Key{character == U'b' ? Key::Kind::word_left : Key::Kind::word_right};
  }
  return std::nullopt;
}

/// A terminal counts rows and columns from 1, and Position from 0.
Key click_at(int column, int row) {
  return {.kind = Key::Kind::click, .where = {row - 1, column - 1}};
}

}  // namespace

bool Key::is(char wanted) const {
  return kind == Kind::character && character < 0x80 &&
         text::lower(static_cast<char>(character)) == wanted;
}

bool Key::is_control(char letter) const {
  return kind == Kind::control && character == static_cast<char32_t>(letter);
}

std::vector<Key> KeyReader::feed(std::string_view bytes) {
  unread_ += bytes;
  std::string_view rest = unread_;
  for (bool complete = true; complete && !rest.empty();) {
    if (paste_) {
      complete = read_paste(rest);
    } else {
      complete = rest.front() == '\x1B' ? read_sequence(rest) : read_character(rest);
    }
  }
  unread_ = rest.size() > max_sequence_bytes ? "" : std::string{rest};
  return std::exchange(keys_, {});
}

Key KeyReader::take_escape() {
  unread_.clear();
  return {Key::Kind::escape};
}

bool KeyReader::read_paste(std::string_view& rest) {
  constexpr std::string_view end = "\x1B[201~";
  if (text::consume(rest, end)) {
    keys_.push_back({.kind = Key::Kind::paste, .pasted = text::make_plain(text::trim(*paste_))});
    paste_.reset();
    return true;
  }
  if (end.starts_with(rest)) {
    return false;
  }
  if (paste_->size() < max_line_bytes) {
    *paste_ += static_cast<unsigned char>(rest.front()) < ' ' ? ' ' : rest.front();
  }
  rest.remove_prefix(1);
  return true;
}

bool KeyReader::read_sequence(std::string_view& rest) {
  if (rest.size() < 2) {
    return false;
  }
  const char introducer = rest[1];
  if (introducer != '[' && introducer != 'O') {
    rest.remove_prefix(1);
    if (static_cast<unsigned char>(introducer) < ' ' && introducer != '\b') {
      keys_.push_back({Key::Kind::escape});
    } else if (const auto key = key_with_alt(text::take_character(rest).value_or(0))) {
      keys_.push_back(*key);
    }
    return true;
  }
  // The Linux console's function keys have a second bracket, and an old mouse report three bytes
  // after its last letter.
  const bool old_mouse = rest.substr(1).starts_with("[M");
  const auto* last = std::find_if(rest.begin() + (rest.substr(1).starts_with("[[") ? 3 : 2),
                                  rest.end(), [](char c) { return c < ' ' || c >= '@'; });
  if (rest.end() - last < (old_mouse ? 4 : 1)) {
    return false;
  }
  std::string_view body{rest.begin() + 2, last};
  rest = {last + (old_mouse ? 4 : 1), rest.end()};
  if (body == "200" && *last == '~') {
    paste_ = "";
  } else if (old_mouse && last[1] == ' ') {
    keys_.push_back(click_at(last[2] - ' ', last[3] - ' '));
  } else if (*last == 'M' && text::consume(body, "<0;")) {
    const int column = text::to_number<std::uint16_t>(text::take_until(body, ';')).value_or(0);
    keys_.push_back(click_at(column, text::to_number<std::uint16_t>(body).value_or(0)));
  } else if (const auto key = key_of_sequence(introducer, {body.begin(), last + 1})) {
    keys_.push_back(*key);
  }
  return true;
}

bool KeyReader::read_character(std::string_view& rest) {
  std::string_view after = rest;
  const auto character = text::take_character(after);
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  if (!character && rest.size() < 4 && std::ranges::none_of(rest, is_ascii)) {
    return false;
  }
  rest = after;
  if (character == U'\n' || character == U'\r') {
    keys_.push_back({Key::Kind::enter});
  } else if (character == U'\b' || character == U'\x7F') {
    keys_.push_back({Key::Kind::backspace});
  } else if (character) {
    keys_.push_back(*character < ' ' ? Key{Key::Kind::control, *character + ('a' - 1)}
                                     : Key{Key::Kind::character, *character});
  }
  return true;
}

}  // namespace client
