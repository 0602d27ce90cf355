// Word files whose form leaves nothing to choose are written from entries and clues that are known,
// so that a loss cannot hide.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "config/reader/words/word_file.hpp"
#include "lobby/random.hpp"
#include "lobby/text/text.hpp"
#include "tests/config/words/sample_texts.hpp"

namespace known_answers {
namespace {

using namespace sample_texts;

enum class Form : std::uint8_t {
  numbered,
  one_line,
  json_array,
  labelled,
  // From here on, there are clues.
  header,
  json_object,
  count
};

/// With escapes, as Python writes it.
std::string as_json(std::string_view rest) {
  std::string json;
  while (!rest.empty()) {
    const auto character = static_cast<std::uint32_t>(text::take_character(rest).value());
    json += character < 0x80 ? std::string(1, static_cast<char>(character))
                             : fmt::format("\\u{:04x}", character);
  }
  return '"' + json + '"';
}

/// A file, and what it holds.
class Sample {
 public:
  explicit Sample(lobby::Random& random) : random_{random} {
    choose_entries();
    write();
    for (hangman::Word& entry : entries) {
      entry.spelling = hangman::spelling_of(entry.spelling);
    }
  }

  hangman::WordList entries;
  std::string file;

 private:
  bool one_in(std::size_t count) { return random_.below(count) == 0; }

  void choose_entries() {
    const Texts usual = any_of(sorts_of_entry, random_);
    Texts clues = any_of(sorts_of_clue, random_);
    clues.insert(clues.end(), {"", "", "#1 on the list", "It has 12 of them"});
    // Two entries on one line may be a word and its clue, and one label may stand above a title.
    const std::size_t least = form_ == Form::one_line || form_ == Form::labelled ? 4 : 2;
    for (const std::size_t count = least + random_.below(6U); entries.size() < count;) {
      const std::string word = any_of(one_in(4) ? any_of(sorts_of_entry, random_) : usual, random_);
      if (std::ranges::count(entries, word, &hangman::Word::spelling) == 0) {
        entries.push_back({word, form_ >= Form::header ? any_of(clues, random_) : ""});
      }
    }
  }

  std::string row(const std::string& word, const std::string& clue) const {
    return is_other_way_ ? row_of({clue, word}, separator_) : row_of({word, clue}, separator_);
  }

  std::string line_for(std::size_t at) {
    const std::string& word = entries[at].spelling;
    switch (form_) {
      case Form::numbered:
        return (is_other_way_ ? fmt::format("{}. ", at + 1) : "- ") + word;
      case Form::labelled:
        return at % 3 == 0 ? fmt::format("\nUnit {}\n{}", at + 1, word) : word;
      case Form::header:
        return (one_in(6) ? "\n" : "") + row(word, entries[at].clue);
      case Form::json_array:
        return as_json(word);
      case Form::json_object:
        return as_json(word) + ": " + as_json(entries[at].clue);
      default:
        return word;
    }
  }

  void write() {
    Texts lines;
    for (std::size_t at = 0; at < entries.size(); ++at) {
      lines.push_back(line_for(at));
    }
    if (form_ == Form::header) {
      const Texts names = any_of(std::vector<Texts>{{"word", "clue"},
                                                    {"Term", "Definition"},
                                                    {"Palabra", "Pista"},
                                                    {"mot", "définition"}},
                                 random_);
      lines.insert(lines.begin(), row(names[0], names[1]));
    }
    if (form_ == Form::json_array || form_ == Form::json_object) {
      const std::string_view brackets = form_ == Form::json_array ? "[]" : "{}";
      file = fmt::format("{}{}{}{}\n", any_of(Texts{"", "// ours\n", "/* ours,\nall */ "}, random_),
                         brackets[0], fmt::join(lines, is_other_way_ ? ",\n" : ", "), brackets[1]);
    } else {
      file = fmt::format("{}\n", fmt::join(lines, form_ == Form::one_line ? ", " : "\n"));
    }
  }

  lobby::Random& random_;
  Form form_ = static_cast<Form>(random_.below(static_cast<std::size_t>(Form::count)));
  std::string separator_ = any_of(Texts{",", ";", "\t", "|"}, random_);
  bool is_other_way_ = one_in(2);  // most forms have two
};

TEST(KnownAnswers, NoEntryOrClueIsLost) {
  lobby::Random random{24};
  for (int count = 0; count < 1500; ++count) {
    const Sample sample{random};
    ASSERT_EQ(config::parse_word_file(sample.file, "w.txt", {3, 24}).list, sample.entries)
        << sample.file;
  }
}

}  // namespace
}  // namespace known_answers
