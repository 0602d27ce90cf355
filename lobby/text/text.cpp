#include "lobby/text/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace text {
namespace {

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

bool is_control(char32_t character) {
  constexpr std::u32string_view set_direction =
      U"\x061C\x200E\x200F\x202A\x202B\x202C\x202D\x202E\x2066\x2067\x2068\x2069";
  const auto category = properties_of(character).category;
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP || set_direction.find(character) != std::string::npos;
}

/// `bytes` is one character, or one invalid byte.
bool is_space(std::string_view bytes) {
  constexpr std::u32string_view others = U"\t\r\n\v\f\u200B\uFEFF";
  const char32_t character = take_character(bytes).value_or(U'?');
  return properties_of(character).category == UTF8PROC_CATEGORY_ZS ||
         others.find(character) != std::string::npos;
}

std::string_view last_character(std::string_view text) {
  const std::string_view last = text.substr(first_bytes(text, text.size() - 1).size());
  return first_characters(last, 1) == last ? last : text.substr(text.size() - 1);
}

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the enum is a set of flags
  const auto flags = static_cast<utf8proc_option_t>(options);
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 std::ssize(text), &result, flags);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{result, std::free};
  if (size == UTF8PROC_ERROR_NOMEM) {
    throw std::bad_alloc{};
  }
  return size < 0 ? std::string{text} : std::string{result, result + size};
}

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
  const auto is_visible_ascii = [](char c) { return c > ' ' && c <= '~'; };  // nearly always so
  while (!text.empty() && !is_visible_ascii(text.front()) && is_space(first_characters(text, 1))) {
    take_character(text);
  }
  while (!text.empty() && !is_visible_ascii(text.back()) && is_space(last_character(text))) {
    text.remove_suffix(last_character(text).size());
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

std::optional<char32_t> take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     std::ssize(text), &character);
  text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return size > 0 ? std::optional{static_cast<char32_t>(character)} : std::nullopt;
}

void append_character(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

void drop_last_character(std::string& text) {
  if (!text.empty()) {
    text.resize(text.size() - last_character(text).size());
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

std::string shortened(std::string_view text, std::size_t characters) {
  std::string start{first_characters(text, characters)};
  std::ranges::replace(start, '\t', ' ');
  return make_plain(start).append(start.size() == text.size() ? "" : "...");
}

bool is_plain(std::string_view text) { return make_plain(text) == text; }

std::string make_plain(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto character = take_character(text);
    append_character(result, character && !is_control(*character) ? *character : U'?');
  }
  return result;
}

Category category_of(char32_t character) {
  const utf8proc_property_t& properties = properties_of(character);
  if (properties.ignorable != 0) {
    return Category::invisible;
  }
  // The first letter of a Unicode category is its family: Lu and Ll are letters, and so on.
  switch (*utf8proc_category_string(static_cast<utf8proc_int32_t>(character))) {
    case 'L':
      return Category::letter;
    case 'M':
      return Category::mark;
    case 'N':
      return Category::number;
    case 'P':
      return Category::punctuation;
    default:
      return Category::other;
  }
}

std::string composed_lower(std::string_view text) {
  std::string lowered;
  while (!text.empty()) {
    const auto character = static_cast<utf8proc_int32_t>(take_character(text).value_or(U'\uFFFD'));
    append_character(lowered, static_cast<char32_t>(utf8proc_tolower(character)));
  }
  return mapped(lowered, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string folded(std::string_view text) {
  return mapped(text,
                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD);
}

char32_t base_letter(char32_t character) {
  std::array<utf8proc_int32_t, 8> parts{};
  utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(), parts.size(),
                          UTF8PROC_DECOMPOSE, nullptr);
  return static_cast<char32_t>(utf8proc_tolower(parts.front()));
}

}  // namespace text
