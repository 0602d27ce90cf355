#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangman {

/// In letters.
inline constexpr std::size_t longest_word = 64;

/// So that a spelling or a clue fits one message, with room for what goes before it.
inline constexpr std::size_t max_spelling_bytes = 200;
inline constexpr std::size_t max_clue_bytes = 200;

/// A word or a phrase.
struct Word {
  std::string spelling;  // as spelling_of gives it
  std::string clue{};    // plain text, or empty
  std::string topic{};   // likewise

  bool operator==(const Word&) const = default;
};

using WordList = std::vector<Word>;

/// In letters: spaces, hyphens and apostrophes do not count.
struct WordLengths {
  std::size_t min = 3;
  std::size_t max = 8;
};

/// One spelling for all the ways to type `entry`: lower case, accents composed, straight
/// apostrophes, and a single ordinary space or hyphen between its parts.
std::string spelling_of(std::string_view entry);

/// Why a spelling cannot be played.
enum class Flaw : std::uint8_t { other_characters, nothing_to_guess, too_short, too_long };

std::optional<Flaw> flaw_of(std::string_view spelling, WordLengths lengths);

/// The guess, from a to z, that finds a spelling's `character`. None for one that is shown from the
/// start.
std::optional<char> guess_for(char32_t character);

/// Whether the specification's clients can play it.
bool is_a_to_z(std::string_view spelling);

/// The form in which solutions are compared, which any keyboard can type: ASCII with no case,
/// accents, spaces, hyphens or apostrophes, so "Cœur" gives "coeur". A letter with no such form is
/// left out, as the board shows it from the start. A board's '_' is kept.
std::string solution_form(std::string_view attempt);

/// Whether they have the same solution_form.
bool spell_the_same(std::string_view one, std::string_view other);

/// The clue with underscores wherever it holds its own word. It is never longer than the clue.
std::string masked_clue(const Word& word);

}  // namespace hangman
