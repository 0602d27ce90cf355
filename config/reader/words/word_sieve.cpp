#include "config/reader/words/word_sieve.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "config/system/error.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

constexpr std::size_t numbers_per_cause = 3;

/// No spelling that fits comes from more than this, however it was typed.
constexpr std::size_t max_entry_bytes = 4 * hangman::max_spelling_bytes;

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (!text::take_character(bytes)) {
      return false;
    }
  }
  return true;
}

}  // namespace

void WordSieve::add(std::string_view entry, std::string_view clue, std::size_t number,
                    std::string_view topic) {
  if (!is_utf8(entry)) {
    note(Cause::not_utf8, entry, number);
    return;
  }
  std::string spelling = hangman::spelling_of(text::first_bytes(entry, max_entry_bytes));
  if (const auto flaw = hangman::flaw_of(spelling, lengths_)) {
    note(static_cast<Cause>(*flaw), entry, number);
    if (flaw == hangman::Flaw::too_short) {
      too_short_.insert(std::move(spelling));
    }
    return;
  }
  ++accepted_;
  const auto [place, is_new] = places_.try_emplace(spelling, playable_.size());
  if (is_new) {
    if (spelling.ends_with("'s")) {
      possessives_[place->second] = number;
    }
    playable_.push_back({std::move(spelling)});
  }
  hangman::Word& word = playable_[place->second];
  if (word.clue.empty() && !clue.empty()) {
    word.clue = plain_clue(clue, number);
  }
  if (word.topic.empty() && !topic.empty()) {
    word.topic = hangman::masked_clue({word.spelling, plain_clue(topic, number)});
  }
}

/// One line, with a space for each run of white space and control characters.
std::string WordSieve::plain_clue(std::string_view clue, std::size_t number) {
  if (!is_utf8(clue)) {
    note(Cause::clue_not_utf8, clue, number);
    return "";
  }
  std::string plain;
  for (std::string_view rest = clue; !rest.empty() && plain.size() <= max_entry_bytes;) {
    const std::string_view character = text::first_characters(rest, 1);
    rest.remove_prefix(character.size());
    if (character != " " && text::is_plain(character)) {
      plain += character;
    } else if (!plain.ends_with(' ')) {
      plain += ' ';
    }
  }
  const std::string_view whole = text::trim(plain);
  if (whole.size() <= hangman::max_clue_bytes) {
    return std::string{whole};
  }
  note(Cause::clue_too_long, clue, number);
  constexpr std::string_view more = "...";
  return std::string{text::first_bytes(whole, hangman::max_clue_bytes - more.size())}.append(more);
}

void WordSieve::note(Cause cause, std::string_view text, std::size_t number) {
  Noted& noted = noted_[cause];
  if (++noted.count > numbers_per_cause) {
    return;
  }
  noted.first_numbers.push_back(number);
  if (std::ranges::none_of(noted.example, text::is_letter)) {  // "4" would show little
    noted.example = text::shortened(text, 40);
  }
}

std::string WordSieve::describe(Cause cause, const Noted& noted) const {
  const std::string which = fmt::format(
      "({} {}{}: {}\"{}\")", unit_ == Unit::line ? "line" : "entry",
      fmt::join(noted.first_numbers, ", "), noted.count > numbers_per_cause ? ", ..." : "",
      noted.count > 1 ? "such as " : "", noted.example);
  const auto skipped = [&](std::string_view why, std::string_view remedy) {
    return fmt::format("skipped {} {} {}{}", noted.count, why, which, remedy);
  };
  switch (cause) {
    case Cause::other_characters:
      return skipped("with something other than letters, spaces, hyphens and apostrophes",
                     unit_ == Unit::line
                         ? ", since a line should hold a word or a phrase, and may go "
                           "on with a comma and a clue"
                         : "");
    case Cause::nothing_to_guess:
      return skipped("with no letter from a to z to guess", "");
    case Cause::too_short:
      return skipped(fmt::format("shorter than hangman.min_word_length = {}", lengths_.min),
                     ", which --min-word-length lowers");
    case Cause::too_long:
      return skipped(fmt::format("longer than hangman.max_word_length = {}", lengths_.max),
                     ", which --max-word-length raises");
    case Cause::not_utf8:
      return skipped("whose text is not UTF-8", ", so save the file as UTF-8");
    case Cause::ambiguous_row:
      return skipped("whose second column could be words or clues", ambiguity_remedy_);
    case Cause::no_word:
      return skipped("with nothing in the word column", "");
    case Cause::possessive:
      return skipped("that only add 's to another entry", "");
    case Cause::clue_not_utf8:
      return fmt::format("left out {} of the clues as not UTF-8 {}, so save the file as UTF-8",
                         noted.count, which);
    case Cause::clue_too_long:
      break;
  }
  return fmt::format("cut {} of the clues to {} bytes {}", noted.count, hangman::max_clue_bytes,
                     which);
}

void WordSieve::drop_possessives() {
  for (const auto& [place, number] : possessives_) {
    std::string& spelling = playable_[place].spelling;
    const std::string owner = spelling.substr(0, spelling.size() - 2);
    if (places_.contains(owner) || too_short_.contains(owner)) {
      note(Cause::possessive, std::exchange(spelling, ""), number);
      --accepted_;
    }
  }
  std::erase_if(playable_, [](const hangman::Word& word) { return word.spelling.empty(); });
}

Words WordSieve::finish(std::string_view source, std::string_view reading,
                        const std::vector<std::string>& warnings) {
  drop_possessives();
  std::size_t skipped = 0;
  std::vector<std::string> parts;
  for (const auto& [cause, noted] : noted_) {
    skipped += cause < Cause::clue_not_utf8 ? noted.count : 0;
    parts.push_back(describe(cause, noted));
  }
  parts.insert(parts.end(), warnings.begin(), warnings.end());
  const std::string account = fmt::to_string(fmt::join(parts, "; "));
  if (playable_.empty()) {
    throw Error{fmt::format("{}: no playable word{}{} {}", source, reading,
                            reading.empty() ? ':' : ';',
                            parts.empty() ? "the list is empty" : account)};
  }
  const std::string how_few =
      skipped <= accepted_ ? ""
                           : fmt::format("only {} of {} entries {} kept: ", accepted_,
                                         accepted_ + skipped, accepted_ == 1 ? "was" : "were");
  const std::string count =
      fmt::format("{} word{}", playable_.size(), playable_.size() == 1 ? "" : "s");
  return {std::move(playable_),
          reading.empty() ? "" : fmt::format("{}: {}{}", source, count, reading),
          parts.empty() ? "" : fmt::format("{}: {}{}", source, how_few, account)};
}

}  // namespace config
