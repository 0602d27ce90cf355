#include "client/terminal/line_editor.hpp"

#include "lobby/text/text.hpp"

namespace client {

void edit_line(std::string& line, const Key& key, std::size_t max_bytes) {
  if (key.kind == Key::Kind::character) {
    text::append_character(line, key.character);
  } else if (key.kind == Key::Kind::paste) {
    line += key.pasted;
  } else if (key.kind == Key::Kind::backspace) {
    text::drop_last_character(line);
  } else if (key.is_control('u')) {
    line.clear();
  } else if (key.is_control('w')) {
    line.erase(line.find_last_not_of(' ') + 1);
    line.erase(line.rfind(' ') + 1);
  }
  line.resize(text::first_bytes(line, max_bytes).size());
}

}  // namespace client
