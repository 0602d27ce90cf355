#include "config/reader/words/columns.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "lobby/text/text.hpp"

namespace config {
namespace {

/// How much a cell reads like a clue.
enum class Shape : std::uint8_t { word, phrase, description, sentence };

/// "It swims" and "Swims in rivers" are sentences. "A river animal" could be an idiom as well.
Shape shape_of(std::string_view cell, bool is_playable, const Row& row) {
  if (word_count(cell) == 1) {
    return row.is_typed ? Shape::phrase : Shape::word;
  }
  const std::string opening = ' ' + text::lower(cell.substr(0, cell.find(' '))) + ' ';
  const bool is_name = is_capitalised(cell.substr(cell.rfind(' ') + 1));
  const bool is_long = !is_name && word_count(cell) > 2;
  const bool has_verb = is_long && opening.ends_with("s ");
  if (!is_playable || (has_verb && is_capitalised(cell)) ||
      text::contains(" it they this you what which who where when something used very ", opening)) {
    return Shape::sentence;
  }
  const bool has_the_capital = is_capitalised(cell) && !is_capitalised(row.cells.back());
  const bool has_article = !is_name && text::contains(" a an the ", opening);
  return has_verb || has_article || (is_long && has_the_capital) ? Shape::description
                                                                 : Shape::phrase;
}

/// What the cells of text in one column hold. Each shape is counted among the lesser ones too.
struct Column {
  std::set<std::string_view> distinct;
  std::size_t filled = 0;
  std::size_t playable = 0;
  std::size_t phrases = 0;
  std::size_t descriptions = 0;
  std::size_t sentences = 0;
  std::size_t names = 0;  // 1 if the top cell, which is added last, might be the column's name
  bool ends_a_row = false;

  bool has_mostly(std::size_t count) const { return 2 * count > filled; }
  bool has_clues() const { return has_mostly(phrases); }
  bool reads_more_like_clues_than(const Column& other) const {
    return (phrases + descriptions) * other.filled > (other.phrases + other.descriptions) * filled;
  }
  bool can_hold_words() const { return 4 * playable > filled; }
  bool repeats() const { return 3 * (distinct.size() - names) <= 2 * (filled - names); }

  void add(std::string_view cell, const Row& row, Role role, hangman::WordLengths lengths) {
    const std::string spelling = hangman::spelling_of(cell.substr(0, hangman::max_spelling_bytes));
    const bool is_playable = !hangman::flaw_of(spelling, lengths);
    const Shape shape = shape_of(cell, is_playable, row);
    const bool is_new = distinct.insert(cell).second;
    names = role == Role::doubtful_entry && is_new && filled > 1 ? 1 : 0;
    ++filled;
    playable += is_playable ? 1U : 0U;
    phrases += shape >= Shape::phrase ? 1U : 0U;
    descriptions += shape >= Shape::description ? 1U : 0U;
    sentences += shape == Shape::sentence ? 1U : 0U;
  }
};

std::vector<Column> survey(Rows rows, const Titles& titles, hangman::WordLengths lengths) {
  // An initial is not a word, and the host's limits must not turn the words into something else.
  lengths = {std::min<std::size_t>(lengths.min, 2), std::max<std::size_t>(lengths.max, 24)};
  std::vector<Column> columns;
  for (const Row& row : rows | std::views::reverse | std::views::filter(is_in_columns)) {
    columns.resize(std::max(columns.size(), row.cells.size()));
    const Role role = titles.role_of(row);
    std::size_t last = 0;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      if (const std::string_view cell = without_numbering(row.cells[index]); is_text(cell)) {
        columns[last = index].add(cell, row, role, lengths);
      }
    }
    columns[last].ends_a_row = true;
  }
  return columns;
}

/// Beside what `could_be_clues`, a cell that comes twice may be a word with two meanings.
bool is_category_of(const Column& earlier, const Column& later, bool could_be_clues) {
  const std::size_t kinds = earlier.distinct.size();
  if (could_be_clues && kinds > 1 && earlier.repeats()) {
    return 3 * kinds <= later.distinct.size();
  }
  return 3 * kinds <= 2 * later.distinct.size() ||
         (earlier.repeats() && kinds < later.distinct.size());
}

/// Whether the words are in a `later` column rather than in an `earlier` one.
bool gives_way(const Column& earlier, const Column& later, std::span<const Column> all) {
  if (!later.can_hold_words() || (earlier.playable > 0 && 2 * later.descriptions >= later.filled)) {
    return false;
  }
  const bool is_category =
      is_category_of(earlier, later, &later == &all.back() && later.has_clues());
  const bool has_no_other_clues =
      std::ranges::count_if(all, &Column::has_clues) <= (earlier.has_clues() ? 1 : 0);
  const bool has_the_clues = earlier.has_mostly(earlier.sentences) ||
                             (has_no_other_clues && (earlier.has_mostly(earlier.descriptions) ||
                                                     3 * earlier.sentences >= earlier.filled));
  return !earlier.can_hold_words() || is_category ||
         (has_the_clues && later.distinct.size() >= earlier.distinct.size());
}

/// The clue is in the next column of phrases after the word's, going on from the last to the first.
std::optional<std::size_t> clue_column(std::span<const Column> columns, std::size_t word) {
  for (std::size_t step = 1; step < columns.size(); ++step) {
    const std::size_t index = (word + step) % columns.size();
    const Column& column = columns[index];
    if (column.has_clues() &&
        (index > word || !column.repeats() || column.has_mostly(column.sentences))) {
      return index;
    }
  }
  return std::nullopt;
}

/// With no header, further columns of single words could be words as well as clues.
void weigh_other_words(std::span<const Column> columns, Rows entries, Columns& chosen) {
  const Row& example = *std::ranges::find_if(entries, is_wide);
  const bool has_name =
      mostly(entries, is_wide) && std::ranges::any_of(top_of(entries), has_column_name);
  std::vector<std::size_t> rivals;
  for (std::size_t index = chosen.word + 1; index < columns.size(); ++index) {
    const Column& column = columns[index];
    if (column.can_hold_words() && !column.repeats() && !column.has_clues()) {
      rivals.push_back(index);
    }
  }
  const Column& words = columns[chosen.word];
  if (chosen.clue) {  // as in "otter, polar bear, mole, stoat"
    const Column& clues = columns[*chosen.clue];
    chosen.is_ambiguous =
        rivals.size() > 1 && !clues.ends_a_row && clues.descriptions == 0 &&
        clues.playable == clues.filled && text::contains(example.line, ", ") &&
        is_capitalised(example.cells.front()) == is_capitalised(example.cells.back());
  } else if (!rivals.empty()) {
    const bool are_no_words = has_name || words.phrases + columns[rivals.back()].phrases > 0;
    if ((rivals.size() == 1 && are_no_words) || columns[rivals.back()].descriptions > 0) {
      chosen.clue = rivals.back();
    }
    chosen.is_ambiguous = !chosen.clue && !has_name && 2 * words.phrases < words.filled;
  }
}

/// The column at `index`, if it might hold the words, and the chosen one their clues.
std::optional<std::size_t> rival_of(std::span<const Column> columns, std::size_t index,
                                    const Columns& chosen) {
  if (index == chosen.word || chosen.is_ambiguous || !columns[index].can_hold_words()) {
    return std::nullopt;
  }
  const Column& words = columns[chosen.word];
  const Column& other = columns[index];
  const bool is_in_doubt = index < chosen.word ? chosen.clue || words.has_clues()
                                               : !other.reads_more_like_clues_than(words) ||
                                                     other.distinct.size() > words.distinct.size();
  return is_in_doubt ? std::optional{index} : std::nullopt;
}

}  // namespace

Columns choose_columns(Rows entries, const Titles& titles, hangman::WordLengths lengths) {
  const Header header = titles.header().value_or(Header{});
  const std::vector<Column> columns = survey(entries, titles, lengths);
  const auto filled = std::ranges::find_if(columns, [](const Column& c) { return c.filled > 0; });
  const auto first = static_cast<std::size_t>(filled - columns.begin());
  const bool is_any_wide = std::ranges::any_of(entries, is_wide);
  const bool has_choice = !header.word && is_any_wide;

  Columns chosen;
  chosen.word = header.word.value_or(has_choice ? first : first_text(entries.front()));
  const bool is_table = has_choice && mostly(entries, is_in_columns);
  for (std::size_t index = first + 1; is_table && index < columns.size(); ++index) {
    if (index != header.clue &&
        (chosen.word == header.clue || gives_way(columns[chosen.word], columns[index], columns))) {
      chosen.word = index;
    }
  }
  chosen.word_is_first_text = !header.word && (!has_choice || chosen.word == first);
  chosen.clue = header.clue;
  if (!header.clue && is_any_wide) {
    chosen.clue = clue_column(columns, chosen.word);
  }
  if (has_choice && !header.clue && filled != columns.end()) {
    weigh_other_words(columns, entries, chosen);
  }
  if (is_table && !header.clue && std::ranges::none_of(entries, is_typed)) {
    chosen.rival = rival_of(columns, chosen.clue.value_or(first), chosen);
  }
  for (std::size_t index = 0; index < header.row.cells.size(); ++index) {
    if (text::lower(header.row.cells[index]) == "topic" && index != chosen.clue) {
      chosen.topic = index;
    }
  }
  chosen.clue_is_last =
      chosen.clue > chosen.word && (header.clue ? *header.clue + 1 == header.row.cells.size()
                                                : columns[*chosen.clue].ends_a_row);
  for (std::size_t index = 0; index < columns.size() && is_any_wide; ++index) {
    if (columns[index].filled > 0 && index != chosen.word && index != chosen.clue &&
        index != chosen.topic && !(chosen.clue_is_last && index > chosen.clue)) {
      chosen.unused.push_back(index + 1);
    }
  }
  return chosen;
}

}  // namespace config
