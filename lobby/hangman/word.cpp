#include "lobby/hangman/word.hpp"

#include <algorithm>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

bool joins_parts(char32_t character) { return character == ' ' || character == '-'; }

std::string letters_only(std::string_view entry) {
  std::string letters = text::folded(spelling_of(entry));
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-'; });
  return letters;
}

}  // namespace

std::string spelling_of(std::string_view entry) {
  if (std::ranges::all_of(entry, text::is_letter)) {  // nearly all of a large list
    return text::lower(entry);
  }
  std::string spelling;
  for (std::string_view rest = text::trim(entry); !rest.empty();) {
    const std::string_view bytes = text::first_characters(rest, 1);
    rest.remove_prefix(bytes.size());
    if (bytes == "\u2010" || bytes == "\u2011" || bytes == "\u2013") {  // from word processors
      spelling += '-';
    } else if (bytes != " " && bytes != "\u00A0") {
      spelling += bytes;
    } else if (!spelling.ends_with(' ')) {
      spelling += ' ';
    }
  }
  return text::composed_lower(spelling);
}

std::optional<Flaw> flaw_of(std::string_view spelling, WordLengths lengths) {
  if (is_a_to_z(spelling) && spelling.size() >= lengths.min && spelling.size() <= lengths.max) {
    return std::nullopt;  // nearly all of a large list
  }
  std::size_t letters = 0;
  bool can_be_guessed = false;
  bool after_letter = false;
  for (std::string_view rest = spelling; !rest.empty();) {
    const char32_t character = text::take_character(rest).value_or(U'?');
    const text::Category category = text::category_of(character);
    if (category == text::Category::letter) {
      ++letters;
      can_be_guessed = can_be_guessed || guess_for(character);
    } else if (!after_letter ||
               (category != text::Category::mark && (!joins_parts(character) || rest.empty()))) {
      return Flaw::other_characters;
    }
    after_letter = !joins_parts(character);
  }
  if (!can_be_guessed && letters > 0) {
    return Flaw::nothing_to_guess;
  }
  if (letters < lengths.min) {
    return Flaw::too_short;
  }
  const bool too_long = letters > lengths.max || spelling.size() > max_spelling_bytes;
  return too_long ? std::optional{Flaw::too_long} : std::nullopt;
}

std::optional<char> guess_for(char32_t character) {
  const char32_t base = character < 0x80 ? character : text::base_letter(character);
  return base >= 'a' && base <= 'z' ? std::optional{static_cast<char>(base)} : std::nullopt;
}

bool is_a_to_z(std::string_view spelling) { return std::ranges::all_of(spelling, text::is_lower); }

bool spell_the_same(std::string_view one, std::string_view other) {
  return letters_only(one) == letters_only(other);
}

}  // namespace hangman
