#include "config/reader/words/columns.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

/// An initial is not a word. The host's limits do not count, so a file reads the same everywhere.
constexpr hangman::WordLengths any_length{2, hangman::longest_word};

/// Every word has a capital, or three do. Two are not enough: "Capital of Peru" has the shape of
/// "Isle of Man", and is commoner.
bool is_in_title_case(std::string_view cell) {
  std::size_t capitals = 0;
  for (std::string_view rest = cell; !rest.empty();) {
    capitals += is_capitalised(text::take_until(rest, ' ')) ? 1U : 0U;
  }
  return std::ranges::any_of(cell, text::is_lower) &&
         capitals >= std::min<std::size_t>(word_count(cell), 3);
}

/// What the cells of text in one column hold.
struct Column {
  std::set<std::string_view> distinct;
  std::size_t filled = 0;
  std::size_t playable = 0;
  std::size_t phrases = 0;    // a typed clue counts, however short
  std::size_t sentences = 0;  // phrases that cannot be played
  std::size_t in_title_case = 0;
  std::size_t words = 0;
  std::size_t names = 0;  // 1 if the top cell, which is added last, might be the column's name
  bool ends_a_row = false;
  bool has_topics = false;

  bool has_mostly(std::size_t count) const { return 2 * count > filled; }
  bool has_clues() const { return has_mostly(phrases) && !has_topics; }
  bool can_be_played() const { return 4 * playable > filled && !has_mostly(sentences); }
  bool repeats() const { return 3 * (distinct.size() - names) <= 2 * (filled - names); }
  bool averages(std::size_t times, const Column& other) const {
    return words * other.filled >= times * other.words * filled;
  }

  void add(std::string_view cell, const Row& row, Role role) {
    const std::string spelling = hangman::spelling_of(cell.substr(0, hangman::max_spelling_bytes));
    const bool is_playable = !hangman::flaw_of(spelling, any_length);
    const bool is_new = distinct.insert(cell).second;
    names = role == Role::doubtful_entry && is_new && filled > 1 ? 1 : 0;
    ++filled;
    playable += is_playable ? 1U : 0U;
    sentences += !is_playable && word_count(cell) > 1 ? 1U : 0U;
    phrases += word_count(cell) > 1 || row.is_typed ? 1U : 0U;
    in_title_case += is_in_title_case(cell) ? 1U : 0U;
    words += word_count(cell);
  }
};

using Survey = std::span<const Column>;

std::vector<Column> survey(Rows rows, const Titles& titles, std::size_t width) {
  std::vector<Column> columns(width);
  for (const Row& row : rows | std::views::reverse | std::views::filter(is_in_columns)) {
    columns.resize(std::max(columns.size(), row.cells.size()));
    const Role role = titles.role_of(row);
    std::size_t last = 0;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      if (const std::string_view cell = without_numbering(row.cells[index]); is_text(cell)) {
        columns[last = index].add(cell, row, role);
      }
    }
    columns[last].ends_a_row = true;
  }
  return columns;
}

/// Beside a last column of phrases, a cell that comes twice may be a word with two meanings.
bool is_category(const Column& column, Survey columns) {
  const std::size_t kinds = column.distinct.size();
  const auto last = std::find_if(columns.rbegin(), columns.rend(),
                                 [](const Column& each) { return each.filled > 0; });
  return std::ranges::any_of(columns, [&](const Column& other) {
    const std::size_t members = other.can_be_played() ? other.distinct.size() : 0;
    if (!column.repeats()) {  // before its members, it may be given only where it changes
      return &column < &other && 3 * kinds <= 2 * members;
    }
    return kinds > 1 && &other == &*last && other.has_clues() ? 3 * kinds <= members
                                                              : kinds < members;
  });
}

/// The clue is in the next column of phrases after the word's, going on from the last to the first.
std::optional<std::size_t> clue_column(Survey columns, std::size_t word) {
  for (std::size_t step = 1; step < columns.size(); ++step) {
    const std::size_t index = (word + step) % columns.size();
    const Column& column = columns[index];
    if (column.has_clues() && (index > word || !column.repeats() || !column.can_be_played())) {
      return index;
    }
  }
  return std::nullopt;
}

/// The words are in the first of `sides` that can hold them or, of two, in a much shorter second.
void choose_side(std::vector<std::size_t> sides, Survey columns, bool may_swap, Columns& chosen) {
  std::erase_if(sides, [&](std::size_t side) { return !columns[side].can_be_played(); });
  chosen.word = sides.empty() ? chosen.word : sides.front();
  const std::size_t first_playable = chosen.word;
  std::erase_if(sides, [&](std::size_t side) { return is_category(columns[side], columns); });
  chosen.word = sides.empty() ? chosen.word : sides.front();
  const Column& first = columns[chosen.word];
  if (sides.size() > 1) {
    const Column& second = columns[sides[1]];
    if (may_swap && sides.size() == 2 && first.averages(2, second) &&
        !first.has_mostly(first.in_title_case)) {
      chosen.word = sides[1];
      chosen.clue = clue_column(columns, sides[1]).value_or(sides[0]);
      chosen.rival = sides[0];
    } else if ((first.words > first.filled && first.averages(1, second)) ||
               first.distinct.size() < second.distinct.size()) {
      chosen.rival = sides[1];
    }
  } else if (chosen.word != first_playable && first.has_clues()) {
    chosen.rival = first_playable;  // its repeats may be words with many meanings
  }
}

/// With no header, further columns of single words could be words as well as clues.
void weigh_other_words(Survey columns, Rows entries, Columns& chosen) {
  std::vector<std::size_t> others;
  for (std::size_t index = chosen.word + 1; index < columns.size(); ++index) {
    const Column& column = columns[index];
    if (column.can_be_played() && !column.repeats() && !column.has_clues()) {
      others.push_back(index);
    }
  }
  if (others.empty()) {
    return;
  }
  const Column& words = columns[chosen.word];
  const bool has_name =
      mostly(entries, is_wide) && std::ranges::any_of(top_of(entries), has_column_name);
  if (chosen.clue) {  // as in "otter, polar bear, mole, stoat"
    const Column& clues = columns[*chosen.clue];
    const Row& row = *std::ranges::find_if(entries, is_wide);
    if (others.size() > 1 && !words.has_clues() && !clues.ends_a_row &&
        clues.words <= 2 * clues.filled && clues.playable == clues.filled &&
        text::contains(row.line, ", ") &&
        std::ranges::any_of(row.cells, is_capitalised) ==
            std::ranges::all_of(row.cells, is_capitalised)) {
      chosen.words_or_clues = chosen.clue;
    }
  } else if (columns[others.back()].phrases > 0 ||
             (others.size() == 1 && (has_name || words.phrases > 0))) {
    chosen.clue = others.back();
  } else if (!has_name && 2 * words.phrases < words.filled) {
    chosen.words_or_clues = others.front();
  }
}

/// What follows from the choice of the words and the clues.
void place_the_rest(const Header& header, Survey columns, std::span<const std::size_t> filled,
                    Columns& chosen) {
  if (chosen.rival) {
    const auto clue = header.clue ? header.clue : clue_column(columns, *chosen.rival);
    chosen.rivals_clue = clue && !header.is_of_flashcards() ? *clue : chosen.word;
  }
  chosen.clue_is_last =
      chosen.clue > chosen.word && (header.clue ? *chosen.clue + 1 == header.row.cells.size()
                                                : columns[*chosen.clue].ends_a_row);
  for (const std::size_t index : filled) {
    if (index != chosen.word && index != chosen.clue && index != chosen.topic &&
        !(chosen.clue_is_last && index > chosen.clue)) {
      chosen.unused.push_back(index + 1);
    }
  }
}

}  // namespace

Columns choose_columns(Rows entries, const Titles& titles, bool is_list) {
  const Header header = titles.header().value_or(Header{});
  std::vector<Column> columns = survey(entries, titles, header.row.cells.size());
  const bool is_any_wide = std::ranges::any_of(entries, is_wide);
  std::vector<std::size_t> filled;
  for (std::size_t index = 0; index < columns.size() && is_any_wide; ++index) {
    if (columns[index].filled > 0) {
      filled.push_back(index);
    }
  }
  const std::size_t first = filled.empty() ? first_text(entries.front()) : filled.front();
  const bool has_choice = !header.word && !filled.empty();

  Columns chosen{.word = header.word.value_or(first), .clue = header.clue};
  for (std::size_t index = 0; index < header.row.cells.size(); ++index) {
    if (text::lower(header.row.cells[index]) == "topic") {
      chosen.topic = index;
      columns[index].has_topics = true;
    }
  }
  const bool is_table = mostly(entries, is_in_columns);
  if (is_table && header.is_of_flashcards()) {
    choose_side({*header.word, *header.clue}, columns, !is_list, chosen);
    chosen.clue = chosen.word == header.word ? header.clue : header.word;
  } else if (is_table && has_choice) {
    std::vector<std::size_t> sides = filled;
    std::erase(sides, header.clue);
    chosen.word = sides.empty() ? first : sides.front();
    choose_side(sides, columns, !is_list, chosen);
    chosen.clue = header.clue ? header.clue : chosen.clue;
  }
  chosen.word_is_first_text = !header.word && chosen.word == first;
  if (!chosen.clue && is_any_wide) {
    chosen.clue = clue_column(columns, chosen.word);
    if (has_choice) {
      weigh_other_words(columns, entries, chosen);
    }
  }
  place_the_rest(header, columns, filled, chosen);
  return chosen;
}

}  // namespace config
