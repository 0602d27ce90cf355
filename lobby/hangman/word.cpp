#include "lobby/hangman/word.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "lobby/text/text.hpp"

namespace hangman {
namespace {

bool joins_parts(char32_t character) { return character == ' ' || character == '-'; }

/// The Latin letters that Unicode does not take apart, as people type them without their keys.
constexpr auto typed_letters = std::to_array<std::pair<char32_t, std::string_view>>({{U'æ', "ae"},
                                                                                     {U'œ', "oe"},
                                                                                     {U'þ', "th"},
                                                                                     {U'ð', "d"},
                                                                                     {U'đ', "d"},
                                                                                     {U'ə', "e"},
                                                                                     {U'ħ', "h"},
                                                                                     {U'ı', "i"},
                                                                                     {U'ł', "l"},
                                                                                     {U'ŋ', "n"},
                                                                                     {U'ø', "o"},
                                                                                     {U'ŧ', "t"}});

/// A word shorter than this is often part of another by chance, as "ant" is of "important".
constexpr std::size_t letters_masked_inside_words = 4;

/// A text in the letters of solution_form, with a space for each other character.
struct Searchable {
  std::string letters;
  std::vector<std::size_t> origins;  // where each of those, and then the end, is in the text
};

Searchable searchable(std::string_view whole) {
  Searchable result;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::size_t origin = whole.size() - rest.size();
    const std::string form = solution_form(text::first_characters(rest, 1));
    if (text::category_of(text::take_character(rest).value_or(U'?')) != text::Category::mark) {
      result.letters += !form.empty() && is_a_to_z(form) ? form : " ";
      result.origins.resize(result.letters.size(), origin);
    }
  }
  result.origins.push_back(whole.size());
  return result;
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
    } else if (bytes == "\u2018" || bytes == "\u2019") {
      spelling += '\'';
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
  if ((spelling.starts_with('\'') && spelling.ends_with('\'')) || text::contains(spelling, "''")) {
    return Flaw::other_characters;  // these are quotation marks
  }
  std::size_t letters = 0;
  bool can_be_guessed = false;
  bool after_letter = false;
  for (std::string_view rest = spelling; !rest.empty();) {
    const char32_t character = text::take_character(rest).value_or(U'?');
    if (character == '\'') {
      continue;
    }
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

std::string solution_form(std::string_view attempt) {
  const std::string folded = text::folded(attempt);
  std::string form;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = text::take_character(rest).value_or(U'?');
    for (const auto& [letter, typed] : typed_letters) {
      form += letter == character ? typed : "";
    }
    if (character < 0x80 && !joins_parts(character) && character != '\'') {
      form += static_cast<char>(character);
    }
  }
  return form;
}

bool spell_the_same(std::string_view one, std::string_view other) {
  return solution_form(one) == solution_form(other);
}

std::string masked_clue(const Word& word) {
  const std::string sought{text::trim(searchable(word.spelling).letters)};
  const auto [letters, origins] = searchable(word.clue);
  const std::string padded = ' ' + letters + ' ';
  std::string masked;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const std::string_view around = std::string_view{padded}.substr(at);
    const bool is_here =
        sought.size() >= letters_masked_inside_words
            ? around.substr(1).starts_with(sought)
            : around.starts_with(' ' + sought + ' ') || around.starts_with(' ' + sought + "s ");
    if (is_here && origins[at] >= copied) {
      masked += word.clue.substr(copied, origins[at] - copied);
      copied = origins[std::min(at + sought.size(), letters.size())];
      masked.append(std::min(sought.size(), copied - origins[at]), '_');
    }
  }
  return masked + word.clue.substr(copied);
}

}  // namespace hangman
