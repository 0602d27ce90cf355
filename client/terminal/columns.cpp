#include "client/terminal/columns.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "lobby/text/text.hpp"

namespace client {
namespace {
int take_width(std::string_view& text) {
  return width_of(text::take_character(text).value_or(U'?'));
}
}  // namespace

void adopt_locale() {
  const char* adopted = std::setlocale(LC_CTYPE, "");
  if (adopted == nullptr || std::string_view{adopted} == "C") {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

int width_of(char32_t character) {
  const int width = wcwidth(static_cast<wchar_t>(character));
  return width < 0 ? 1 : width;
}

int width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    width += take_width(text);
  }
  return width;
}

std::string_view first_columns(std::string_view text, int columns) {
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty(); size = text.size() - rest.size()) {
    columns -= take_width(rest);
    if (columns < 0) {
      break;
    }
  }
  return text.substr(0, size);
}

std::string_view last_columns(std::string_view text, int columns) {
  for (int width = width_of(text); width > columns && !text.empty();) {
    width -= take_width(text);
  }
  return text;
}

std::vector<std::string_view> wrap(std::string_view text, int columns) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    // Each line takes at least one character, even if that is wider than `columns`.
    std::size_t size =
        std::max(first_columns(text, columns).size(), text::first_characters(text, 1).size());
    const std::size_t space = text.rfind(' ', size);
    if (size < text.size() && space != std::string_view::npos && space > 0) {
      size = space;
    }
    lines.push_back(text.substr(0, size));
    text.remove_prefix(size);
    text::consume(text, " ");
  }
  return lines;
}

}  // namespace client
