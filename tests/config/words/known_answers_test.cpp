// Word files are written from entries and clues that are known, so that a loss cannot hide.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "config/reader/words/word_file.hpp"
#include "config/system/error.hpp"
#include "lobby/random.hpp"
#include "lobby/text/text.hpp"

namespace known_answers {
namespace {

using Texts = std::vector<std::string>;

const std::vector<Texts> sorts_of_entry{
    {"heron", "anvil", "willow", "basket", "pencil", "comet", "ladder", "walnut"},
    {"BBC", "DNA", "NATO", "UFO", "GPS", "HTML"},
    {"Oslo", "Kenya", "Friday", "Mozart", "Saturn", "Nile"},
    {"New Zealand", "Grand Canyon", "Blue Tit", "Isle of Man", "Milky Way"},
    {"post office", "sea lion", "jam jar", "x-ray", "high tide", "tennis court"},
    {"spill the beans", "under the weather", "cut corners", "hit the road", "call it a day"},
    {"piñata", "Éclair", "über", "déjà vu"}};

const Texts sentences{"It wades in ponds",    "Rings when it is struck", "What grows by water?",
                      "It is red, and round", "#1 on the list",          "It has 12 of them",
                      "You write with it",    "Lives under a stone",     "Who goes there?"};
const Texts fragments{"very old", "not far",     "made of wood", "good fun",  "rather wet",
                      "far away", "out of town", "quite small",  "hard to do"};
const Texts single_words{"bird", "tool", "Planet", "ill", "tell", "leave", "Tree", "code", "stop"};

enum class Form : std::uint8_t {
  lines,
  groups,
  numbered,
  one_line,
  json_array,
  labelled,
  // From here on, there are clues.
  typed,
  columns,
  more_columns,
  categories,
  initials,
  clues_first,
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
    if (form_ >= Form::typed) {
      choose_clues();
    }
    write();
  }

  hangman::WordList entries;
  std::string file;

  /// Whether the first entry looks exactly as a title would.
  bool begins_like_a_title() const {
    const auto is_capitalised = [](const hangman::Word& word) {
      const std::string_view first = text::first_characters(word.spelling, 1);
      return text::composed_lower(first) != first;
    };
    const hangman::Word& first = entries.front();
    const bool is_phrase = text::contains(first.spelling, " ");
    const bool is_above_lower_case =
        std::none_of(entries.begin() + 1, entries.end(), is_capitalised);
    return is_capitalised(first) && is_phrase && first.clue.empty() && is_above_lower_case;
  }

  /// Whether a capitalised entry begins a group, as a heading would.
  bool is_like_a_heading(const hangman::Word& word) const {
    return form_ == Form::groups && text::contains(file, "\n\n") &&
           text::composed_lower(word.spelling) != word.spelling &&
           text::contains("\n\n" + file, "\n\n" + word.spelling + "\n");
  }

 private:
  bool one_in(std::size_t count) { return random_.below(count) == 0; }

  template <typename Items>
  typename Items::value_type any_of(const Items& items) {
    return items[random_.below(items.size())];
  }

  void choose_entries() {
    const std::vector<Texts> sorts{any_of(sorts_of_entry), any_of(sorts_of_entry),
                                   sorts_of_entry[0]};
    const std::size_t sort_count = 1 + random_.below(sorts.size());
    // Two entries on one line may be a word and its clue, which is a row of columns.
    const std::size_t least = form_ == Form::one_line ? 3 : 2;
    for (const std::size_t count = least + random_.below(one_in(2) ? 2U : 7U);
         entries.size() < count;) {
      // A sort may run out, so now and then any other is drawn on.
      const hangman::Word word{
          any_of(one_in(12) ? any_of(sorts_of_entry) : sorts[random_.below(sort_count)])};
      if (std::ranges::count(entries, word) == 0) {
        entries.push_back(word);
      }
    }
  }

  /// With no header, columns of single words are refused, so there most clues are longer.
  void choose_clues() {
    const bool is_named = form_ == Form::typed || form_ >= Form::header;
    const std::vector<Texts> sorts{sentences, fragments, single_words};
    const std::size_t sort_count = is_named ? 3 : 2;
    const Texts& usual = sorts[form_ == Form::clues_first ? 0 : random_.below(sort_count)];
    const bool has_gaps = one_in(3);
    const std::size_t offset = random_.below(usual.size());
    const std::size_t odd_one = random_.below(entries.size());
    for (std::size_t at = 0; at < entries.size(); ++at) {
      const bool is_odd = at == odd_one && entries.size() > 2 && !has_gaps && one_in(2);
      if (at == odd_one || !has_gaps || one_in(2)) {
        entries[at].clue = (is_odd ? single_words : usual)[(offset + at) % usual.size()];
      }
    }
  }

  std::string row(Texts cells) const {
    for (std::string& cell : cells) {
      if (text::contains(cell, ",") || cell.starts_with('#')) {
        cell = fmt::format("\"{}\"", cell);
      }
    }
    return fmt::to_string(fmt::join(cells, separator_));
  }

  std::string line_for(std::size_t at) {
    const auto& [word, clue, topic] = entries[at];
    switch (form_) {
      case Form::groups:
        return (at > 0 && one_in(3) ? "\n" : "") + word;
      case Form::numbered:
        return (is_other_way_ ? fmt::format("{}. ", at + 1) : "- ") + word;
      case Form::labelled:
        return at % 3 == 0 ? fmt::format("\nUnit {}\n{}", at + 1, word) : word;
      case Form::typed:
        return clue.empty() ? word : word + (is_other_way_ ? ": " : " - ") + clue;
      case Form::columns:
        return is_other_way_ ? row({std::to_string(at + 1), word, clue}) : row({word, clue});
      case Form::more_columns:
        return is_other_way_ ? row({word, single_words[at], clue})
                             : row({word, clue, single_words[at], single_words[at + 1]});
      case Form::categories:
        return row({at < 2 || entries.size() < 4 ? "easy" : "hard", word, clue});
      case Form::initials:
        return row({std::string{text::first_characters(word, 1)}, word, clue});
      case Form::clues_first:
        return row({clue, word});
      case Form::header:
        return (one_in(6) ? "\n" : "") + (is_other_way_ ? row({clue, word}) : row({word, clue}));
      case Form::json_array:
        return as_json(word);
      case Form::json_object:
        return as_json(word) + ": " + as_json(clue);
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
      const Texts names = any_of(std::vector<Texts>{
          {"word", "clue"}, {"Term", "Definition"}, {"Palabra", "Pista"}, {"mot", "définition"}});
      lines.insert(lines.begin(), is_other_way_ ? row({names[1], names[0]}) : row(names));
    }
    if (form_ == Form::json_array || form_ == Form::json_object) {
      const std::string_view brackets = form_ == Form::json_array ? "[]" : "{}";
      file = fmt::format("{}{}{}\n", brackets[0], fmt::join(lines, is_other_way_ ? ",\n" : ", "),
                         brackets[1]);
    } else {
      file = fmt::format("{}\n", fmt::join(lines, form_ == Form::one_line ? ", " : "\n"));
    }
  }

  lobby::Random& random_;
  Form form_ = static_cast<Form>(random_.below(static_cast<std::size_t>(Form::count)));
  std::string separator_ = any_of(Texts{",", ";", "\t", "|"});
  bool is_other_way_ = one_in(2);  // most forms have two
};

config::Words read(const std::string& file) {
  try {
    return config::parse_word_file(file, "w.txt", {3, 24});
  } catch (const config::Error& error) {
    return {{}, "", error.what()};
  }
}

hangman::WordList missing(const Sample& sample, const config::Words& words) {
  hangman::WordList lost;
  for (const hangman::Word& entry : sample.entries) {
    if (std::ranges::count(words.list,
                           hangman::Word{hangman::spelling_of(entry.spelling), entry.clue}) == 0) {
      lost.push_back(entry);
    }
  }
  return lost;
}

/// The file as it is once the warning's advice has been followed.
std::string mended(const std::string& file, std::string_view warning) {
  constexpr std::string_view advice = "begin the file with the line \"";
  const std::size_t at = warning.find(advice);
  std::string_view rest = at == std::string_view::npos ? "" : warning.substr(at + advice.size());
  return fmt::format("{}\n{}", text::take_until(rest, '"'), file);
}

TEST(KnownAnswers, NoEntryOrClueIsLostUnlessItLooksLikeATitleAndThenTheRemedyBringsItBack) {
  lobby::Random random{24};
  int remedies = 0;
  for (int count = 0; count < 3000; ++count) {
    const Sample sample{random};
    const config::Words words = read(sample.file);
    const hangman::WordList lost = missing(sample, words);
    const auto is_excused = [&](const hangman::Word& word) {
      return text::contains(words.warning, word.spelling) &&
             ((word == sample.entries.front() && sample.begins_like_a_title()) ||
              sample.is_like_a_heading(word));
    };
    const config::Words whole = lost.empty() ? words : read(mended(sample.file, words.warning));
    EXPECT_TRUE(std::ranges::all_of(lost, is_excused) && missing(sample, whole).empty() &&
                whole.list.size() == sample.entries.size())
        << sample.file << words.warning;
    remedies += lost.empty() ? 0 : 1;
  }
  EXPECT_GT(remedies, 10);
}

}  // namespace
}  // namespace known_answers
