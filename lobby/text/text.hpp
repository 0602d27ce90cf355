#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Text helpers that do not depend on the locale. Everything is UTF-8.
namespace text {

constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

std::string lower(std::string_view text);
bool contains(std::string_view text, std::string_view part);

/// Drops white space from both ends, the no-break and zero-width kinds included.
std::string_view trim(std::string_view text);

/// Removes `prefix` from the front of `text`, if it is there.
bool consume(std::string_view& text, std::string_view prefix);

/// Removes the text up to and including the first `separator`, and returns what came before it.
std::string_view take_until(std::string_view& text, char separator);

/// The whole of `text` as a decimal number, if it is one and fits.
template <typename Number>
std::optional<Number> to_number(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{value}
                                                                  : std::nullopt;
}

/// As in "1 miss" and "2 misses".
std::string counted(std::integral auto count, std::string_view one, std::string_view many) {
  return std::to_string(count).append(" ").append(count == 1 ? one : many);
}

/// Removes one character from a non-empty `text`. An invalid byte is removed alone, and gives none.
std::optional<char32_t> take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
void drop_last_character(std::string& text);

std::string_view first_characters(std::string_view text, std::size_t count);

/// At most `count` bytes, never ending inside a character.
std::string_view first_bytes(std::string_view text, std::size_t count);

/// For quoting in a message: plain, and ending in "..." if it was longer than `characters`.
std::string shortened(std::string_view text, std::size_t characters);

/// Valid UTF-8 with nothing that moves a cursor, breaks a line or reorders what is shown.
bool is_plain(std::string_view text);

/// `text` with a '?' for each byte or character that is not plain.
std::string make_plain(std::string_view text);

enum class Category : std::uint8_t { letter, mark, number, punctuation, invisible, other };

Category category_of(char32_t character);

/// Valid UTF-8 in lower case, with each accent composed with its letter where Unicode can.
std::string composed_lower(std::string_view text);

/// Valid UTF-8 without its case, accents and ligatures, for comparing: "Straße" gives "strasse".
std::string folded(std::string_view text);

/// The letter that `character` is, or is an accented form of, in lower case.
char32_t base_letter(char32_t character);

}  // namespace text
