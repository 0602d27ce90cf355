// The manual's three rules, stated over the parts of lines. Files are written from random parts,
// and the reader must give exactly what the rules give, whatever the file's author meant.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "config/reader/words/word_file.hpp"
#include "config/system/error.hpp"
#include "lobby/random.hpp"
#include "lobby/text/text.hpp"
#include "tests/config/words/sample_texts.hpp"

namespace word_rules {
namespace {

using namespace sample_texts;
using testing::HasSubstr;

struct Line {
  Texts parts;
  bool follows_blank = false;
  std::string text{};

  bool is_split() const { return parts.size() > 1; }
};

using Lines = std::span<const Line>;

enum class Header : std::uint8_t { none, word, front_and_back };

/// A column that cannot hold words, written before the parts.
enum class Filler : std::uint8_t { none, numbers, initials, category };

class Sample {
 public:
  explicit Sample(lobby::Random& random) : random_{random} {
    header = random.below(2) == 0 ? Header::none : static_cast<Header>(random.below(3U));
    lengths = any_of(std::vector<hangman::WordLengths>{{3, 8}, {3, 24}, {1, 64}}, random);
    const std::size_t thirds_split = random.below(4U);
    const bool may_be_wide = thirds_split == 3 && header == Header::none && !is_typed();
    const bool has_third = may_be_wide && random.below(3) == 0;
    filler_ = may_be_wide ? static_cast<Filler>(random.below(4U)) : Filler::none;
    const Texts entries = any_of(sorts_of_entry, random);
    const Texts clues = any_of(random.below(4) == 0 ? sorts_of_entry : sorts_of_clue, random);
    const Texts& thirds = sorts_of_clue[random.below(3U)];
    const bool has_clue_first = random.below(2) == 0;
    for (const std::size_t count = 2 + random.below(8U); lines.size() < count;) {
      Line line{{draw(entries, sorts_of_entry)}, !lines.empty() && random.below(5) == 0};
      if (random.below(3U) < thirds_split) {
        line.parts.insert(line.parts.begin() + (has_clue_first ? 0 : 1),
                          draw(clues, sorts_of_clue));
      }
      if (has_third) {
        line.parts.push_back(draw(thirds, std::span{sorts_of_clue}.first(3)));
      }
      lines.push_back(line);
    }
    write();
  }

  bool is_typed() const { return separator_.ends_with(' '); }

  Header header = Header::none;
  hangman::WordLengths lengths;
  std::vector<Line> lines;
  std::string file;

 private:
  /// Nothing comes twice, so that only the filler repeats.
  std::string draw(const Texts& usual, std::span<const Texts> others) {
    for (;;) {
      const std::string part =
          any_of(random_.below(5) == 0 ? any_of(others, random_) : usual, random_);
      if (used_.insert(part).second) {
        return part;
      }
    }
  }

  void write() {
    const auto split = std::ranges::count_if(lines, &Line::is_split);
    file = Texts{"", "word\n", "front" + separator_ + "back\n"}[static_cast<std::size_t>(header)];
    for (std::size_t at = 0; at < lines.size(); ++at) {
      Line& line = lines[at];
      if (is_typed() && split == 1) {  // only other typed lines show that a comma is no separator
        std::erase(line.parts.front(), ',');
      }
      Texts cells = line.parts;
      const Texts fillers{"", std::to_string(at + 1),
                          std::string{text::first_characters(cells[0], 1)},
                          at < 3 || lines.size() < 6 ? "easy" : "hard"};
      if (filler_ != Filler::none) {
        cells.insert(cells.begin(), fillers[static_cast<std::size_t>(filler_)]);
      }
      line.text =
          is_typed() ? fmt::to_string(fmt::join(cells, separator_)) : row_of(cells, separator_);
      file += (line.follows_blank ? "\n" : "") + line.text + '\n';
    }
  }

  lobby::Random& random_;
  std::string separator_ = any_of(Texts{",", ";", "\t", "|", ": ", " - "}, random_);
  Filler filler_ = Filler::none;
  std::set<std::string> used_;
};

// The shapes of which the rules speak.

std::ptrdiff_t words_in(std::string_view part) { return 1 + std::ranges::count(part, ' '); }
bool is_phrase(std::string_view part) { return words_in(part) > 1; }
bool is_unplayable(std::string_view part) { return part.find_first_of("?,.") != std::string::npos; }

bool is_capitalised(std::string_view part) {
  const std::string_view first = text::first_characters(part, 1);
  return text::composed_lower(first) != first;
}

bool is_in_title_case(std::string_view part) {
  std::ptrdiff_t capitals = 0;
  for (std::string_view rest = part; !rest.empty();) {
    capitals += is_capitalised(text::take_until(rest, ' ')) ? 1 : 0;
  }
  return std::ranges::any_of(part, text::is_lower) && (capitals == words_in(part) || capitals > 2);
}

bool has_capital(const Line& line) { return is_capitalised(line.parts[0]); }

bool is_capitalised_phrase(const Line& line) {
  return !line.is_split() && has_capital(line) && is_phrase(line.parts[0]);
}

bool mostly(const Texts& column, bool (*has_shape)(std::string_view)) {
  return 2 * std::ranges::count_if(column, has_shape) > std::ssize(column);
}

std::ptrdiff_t length_of(const Texts& column) {
  return words_in(fmt::to_string(fmt::join(column, " ")));
}

// A single word is never a heading. A capitalised phrase is one where it opens the file or a group
// of words in lower case, or where the file's only blank line sets it apart.

bool is_title(Lines lines, std::size_t at) {
  const Lines below = lines.subspan(at + 1);
  if (below.size() < 2 || !is_capitalised_phrase(lines[at])) {
    return false;
  }
  const Lines group{below.begin(), std::ranges::find_if(below.subspan(1), &Line::follows_blank)};
  const bool opens_lower_case = group.size() > 1 && std::ranges::none_of(group, has_capital);
  if (at > 0) {
    return lines[at].follows_blank && opens_lower_case;
  }
  bool is_file_in_lower_case = true;
  for (std::size_t later = 1; later < lines.size(); ++later) {
    is_file_in_lower_case &= !has_capital(lines[later]) || is_title(lines, later);
  }
  return opens_lower_case || is_file_in_lower_case ||
         (below[0].follows_blank && group.size() == below.size());
}

// The shorter side is the word.

struct Choice {
  std::size_t word = 0;
  std::size_t clue = 1;
  std::optional<std::size_t> other_side{};  // which the report must offer
  bool needs_header = false;
};

Choice choose(Lines entries, const Sample& sample) {
  std::vector<Texts> columns;
  for (const Line& line : entries) {
    for (std::size_t at = 0; line.is_split() && at < line.parts.size(); ++at) {
      columns.resize(line.parts.size());
      columns[at].push_back(line.parts[at]);
    }
  }
  std::vector<std::size_t> remaining;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    if (!mostly(columns[at], is_unplayable)) {
      remaining.push_back(at);
    }
  }
  if (remaining.empty() || 2 * columns[0].size() < entries.size()) {
    return {};
  }
  Choice choice{remaining[0]};
  if (remaining.size() > 1 && length_of(columns[remaining[0]]) > length_of(columns[remaining[1]])) {
    const Texts& first = columns[remaining[0]];
    const bool is_second = sample.header != Header::word && remaining.size() == 2 &&
                           !mostly(first, is_in_title_case) &&
                           length_of(first) >= 2 * length_of(columns[remaining[1]]);
    choice.word = remaining[is_second ? 1 : 0];
    choice.other_side = remaining[is_second ? 0 : 1];
  }
  // The clues are the next phrases.
  const bool skips_to_third =
      columns.size() == 3 && (choice.word == 1 || !mostly(columns[1], is_phrase));
  choice.clue = choice.word == 2 ? 0 : 1 - choice.word;
  choice.clue = skips_to_third && choice.word < 2 ? 2 : choice.clue;
  choice.needs_header = sample.header == Header::none && !sample.is_typed() &&
                        columns.size() == 2 &&
                        length_of(columns[0]) + length_of(columns[1]) == 2 * std::ssize(columns[0]);
  return choice;
}

// Half of an entry is never played.

bool is_list(Lines entries, Header header) {
  return header == Header::word ||
         (header == Header::none &&
          2 * std::ranges::count_if(entries, &Line::is_split) < std::ssize(entries));
}

bool may_be_one_entry(const Line& line, const Choice& choice) {
  return line.is_split() && words_in(line.parts[choice.clue]) <= words_in(line.parts[choice.word]);
}

hangman::WordList played(Lines entries, const Choice& choice, hangman::WordLengths lengths) {
  hangman::WordList list;
  for (const Line& line : entries) {
    const bool has_word =
        line.is_split() ? !choice.needs_header : choice.word == 0 || !is_phrase(line.parts[0]);
    const std::string spelling =
        hangman::spelling_of(line.parts[line.is_split() ? choice.word : 0]);
    if (has_word && !hangman::flaw_of(spelling, lengths)) {
      list.push_back({spelling, line.is_split() ? line.parts[choice.clue] : ""});
    }
  }
  return list;
}

config::Words read(const std::string& file, hangman::WordLengths lengths) {
  try {
    return config::parse_word_file(file, "w.txt", lengths);
  } catch (const config::Error& error) {
    return {{}, "", error.what()};
  }
}

/// The file once the advice that comes after `cue` in the report has been followed to the letter.
std::string mended(const std::string& file, std::string_view report, std::string_view cue) {
  report.remove_prefix(report.find("the line \"", report.find(cue)));
  text::take_until(report, '"');
  const std::string header{text::take_until(report, '"')};
  const bool replaces = text::consume(report, " in place of line ");
  const int number =
      replaces || text::consume(report, " above line ") ? std::stoi(std::string{report}) : 1;
  std::string_view rest = file;
  for (int line = 1; line < number; ++line) {
    text::take_until(rest, '\n');
  }
  const std::string above = file.substr(0, file.size() - rest.size());
  if (replaces) {
    text::take_until(rest, '\n');
  }
  return above + header + '\n' + std::string{rest};
}

class WordRules : public testing::Test {
 protected:
  void check(const Sample& sample) {
    sample_ = &sample;
    words_ = read(sample.file, sample.lengths);
    SCOPED_TRACE(sample.file + words_.warning);
    std::vector<Line> entries;
    std::vector<Line> titles;
    for (std::size_t at = 0; at < sample.lines.size(); ++at) {
      const bool is_one = sample.header == Header::none && is_title(sample.lines, at);
      (is_one ? titles : entries).push_back(sample.lines[at]);
    }
    expect_quoted("title", titles);
    expect_headings_quoted(entries);
    if (!titles.empty()) {
      expect_titles_back(titles, entries);
    }
    if (is_list(entries, sample.header)) {
      check_list(entries);
    } else {
      check_table(entries);
    }
  }

  std::map<std::string, int> met;

 private:
  void check_list(Lines lines) {
    const Choice choice = choose(lines, *sample_);
    std::vector<Line> entries;
    std::vector<Line> halves;
    for (const Line& line : lines) {
      (may_be_one_entry(line, choice) ? halves : entries).push_back(line);
    }
    EXPECT_EQ(words_.list, played(entries, choice, sample_->lengths));
    expect_quoted("half", halves);
    if (!halves.empty()) {
      EXPECT_THAT(after("half of an entry").list,
                  testing::IsSupersetOf(played(lines, choice, sample_->lengths)));
    }
  }

  void check_table(Lines entries) {
    const Choice choice = choose(entries, *sample_);
    EXPECT_EQ(words_.list, played(entries, choice, sample_->lengths));
    if (choice.needs_header) {
      ++met["single words"];
      EXPECT_THAT(after("words or clues").list,
                  testing::IsSupersetOf(played(entries, {}, sample_->lengths)));
    }
    if (choice.other_side) {
      ++met[choice.other_side > choice.word ? "longer first" : "shorter second"];
      EXPECT_THAT(spellings(after("if the words are in").list),
                  testing::IsSupersetOf(
                      spellings(played(entries, {*choice.other_side}, sample_->lengths))));
    }
  }

  /// The header makes a title an entry, which is played if the first part of a line is its word.
  void expect_titles_back(Lines titles, Lines entries) {
    const Choice choice = choose(entries, *sample_);
    const Texts back = spellings(after("for a title").list);
    EXPECT_THAT(back, testing::IsSupersetOf(spellings(words_.list)));
    EXPECT_THAT(back, testing::IsSupersetOf(spellings(played(titles, choice, sample_->lengths))));
  }

  /// Among words in lower case, one that is capitalised and opens a group looks like a heading.
  void expect_headings_quoted(Lines entries) {
    const auto is_plain = [](const Line& line) { return !line.is_split() && !has_capital(line); };
    if (sample_->header == Header::none &&
        2 * std::ranges::count_if(entries, is_plain) > std::ssize(entries)) {
      for (const Line& line : entries) {
        if (!line.is_split() && has_capital(line) &&
            (line.follows_blank || &line == entries.data())) {
          expect_quoted("played heading", {&line, 1});
        }
      }
    }
  }

  /// A report quotes four lines of a kind, and 40 bytes of each.
  void expect_quoted(const std::string& kind, Lines lines) {
    for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), 4))) {
      ++met[kind];
      EXPECT_THAT(words_.warning, HasSubstr("(\"" + text::shortened(line.text, 40) + "\")"));
    }
  }

  config::Words after(std::string_view cue) const {
    if (!text::contains(words_.warning, cue)) {
      ADD_FAILURE() << "the report lacks: " << cue;
      return {};
    }
    return read(mended(sample_->file, words_.warning, cue), sample_->lengths);
  }

  static Texts spellings(const hangman::WordList& list) {
    Texts texts;
    for (const hangman::Word& word : list) {
      texts.push_back(word.spelling);
    }
    return texts;
  }

  const Sample* sample_ = nullptr;
  config::Words words_;
};

TEST_F(WordRules, EveryFileIsReadAsTheySayAndEveryRemedyWorks) {
  lobby::Random random{34};
  for (int count = 0; count < 2000 && !HasFailure(); ++count) {
    check(Sample{random});
  }
  for (const char* kind :
       {"title", "played heading", "half", "single words", "longer first", "shorter second"}) {
    EXPECT_GT(met[kind], 10) << kind;
  }
}

}  // namespace
}  // namespace word_rules
