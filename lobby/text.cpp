#include "lobby/text.hpp"

#include <algorithm>
#include <array>

namespace text {
namespace {

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

bool is_control(char32_t c) {
  const bool sets_direction =
      c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x2066 && c <= 0x2069);
  const bool breaks_or_overrides = c >= 0x2028 && c <= 0x202E;
  return c < 0x20 || (c >= 0x7F && c <= 0x9F) || sets_direction || breaks_or_overrides;
}

constexpr std::array<std::string_view, 10> spaces{" ",  "\t",     "\r",     "\n",     "\v",
                                                  "\f", "\u00A0", "\u200B", "\u3000", "\uFEFF"};

bool is_visible_ascii(char c) { return c > ' ' && c <= '~'; }

}  // namespace

std::string lower(std::string_view text) {
  std::string result{text};
  for (char& c : result) {
    c = lower(c);
  }
  return result;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && !(is_visible_ascii(text.front()) && is_visible_ascii(text.back()))) {
    const std::size_t before = text.size();
    for (const std::string_view space : spaces) {
      consume(text, space);
      if (text.ends_with(space)) {
        text.remove_suffix(space.size());
      }
    }
    if (text.size() == before) {
      break;
    }
  }
  return text;
}

bool consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) {
    return false;
  }
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != &parts.front()) {
      result += separator;
    }
    result += part;
  }
  return result;
}

std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) {
    return lead;
  }
  const std::size_t extra = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (lead < 0xC2 || lead > 0xF4 || text.size() < extra) {
    return std::nullopt;
  }
  char32_t character = lead & (0x3FU >> extra);
  for (const char byte : text.substr(0, extra)) {
    if (!is_continuation(byte)) {
      return std::nullopt;
    }
    character = (character << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < smallest.at(extra) || character > 0x10FFFF || surrogate) {
    return std::nullopt;
  }
  text.remove_prefix(extra);
  return character;
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  unsigned extra = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
  text += static_cast<char>((0xFF80U >> extra) | (character >> (6 * extra)));
  while (extra-- > 0) {
    text += static_cast<char>(0x80U | ((character >> (6 * extra)) & 0x3FU));
  }
}

void drop_last_character(std::string& text) {
  if (!text.empty()) {
    text.resize(first_bytes(text, text.size() - 1).size());
  }
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) {
    take_character(rest);
  }
  return text.substr(0, text.size() - rest.size());
}

std::string_view first_bytes(std::string_view text, std::size_t count) {
  while (count > 0 && count < text.size() && is_continuation(text[count])) {
    --count;
  }
  return text.substr(0, count);
}

bool is_plain(std::string_view text) {
  while (!text.empty()) {
    const auto character = take_character(text);
    if (!character || is_control(*character)) {
      return false;
    }
  }
  return true;
}

std::string make_plain(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto character = take_character(text);
    append_character(result, character && !is_control(*character) ? *character : U'?');
  }
  return result;
}

}  // namespace text
