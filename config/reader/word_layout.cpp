#include "config/reader/word_layout.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "lobby/hangman/word.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

constexpr std::size_t rows_surveyed = 1000;
constexpr std::size_t most_title_rows = 10;

/// More playable words than this above a header are no title.
constexpr std::size_t most_one_word_titles = 3;

constexpr auto word_headings = std::to_array<std::string_view>(
    {"word", "words", "term", "terms", "vocabulary", "vocab", "spelling word", "spelling words",
     "vocabulary word", "vocabulary words", "word list", "wordlist"});

/// Alone in a row, these are as likely to be a list's first word.
constexpr auto other_word_headings =
    std::to_array<std::string_view>({"answer", "answers", "phrase", "phrases", "spelling",
                                     "spellings", "entry", "keyword", "front"});

constexpr auto clue_headings =
    std::to_array<std::string_view>({"clue", "clues", "hint", "hints", "definition", "definitions",
                                     "meaning", "meanings", "description", "back"});

struct SampleRow {
  Cells cells;
  std::string_view line;
  std::size_t line_number = 0;
};

using Sample = std::span<const SampleRow>;

std::optional<std::size_t> column_named(const Cells& cells,
                                        std::span<const std::string_view> names) {
  for (std::size_t column = 0; column < cells.size(); ++column) {
    std::string heading = text::lower(cells[column].substr(0, 32));
    std::ranges::replace(heading, '_', ' ');
    heading.erase(heading.find_last_not_of(':') + 1);
    if (std::ranges::find(names, heading) != names.end()) {
      return column;
    }
  }
  return std::nullopt;
}

bool has_space(std::string_view cell) {
  return cell.find_first_of(" \n") != std::string_view::npos;
}

bool is_numeric(std::string_view cell) {
  return !cell.empty() && cell.find_first_not_of("0123456789.,)%-") == std::string_view::npos;
}

/// A row may have been split at one separator and still hold the others.
std::string_view stripped(std::string_view cell) {
  cell.remove_prefix(std::min(cell.find_first_not_of(cell_separators), cell.size()));
  return text::trim(cell.substr(0, cell.find_last_not_of(cell_separators) + 1));
}

/// A row's cells from its word on, up to any comment or the last that holds something.
std::vector<std::string_view> from_the_word(const Cells& cells) {
  std::vector<std::string_view> rest;
  for (const std::string& whole : cells) {
    const std::string_view cell = stripped(whole);
    if (cell.starts_with('#')) {
      break;
    }
    if (rest.size() == 1 && is_numeric(rest.front()) && !cell.empty()) {
      rest.clear();  // a column of numbering
    }
    if (!rest.empty() || !cell.empty()) {
      rest.push_back(cell);
    }
  }
  while (!rest.empty() && rest.back().empty()) {
    rest.pop_back();
  }
  return rest;
}

std::size_t width_of(const SampleRow& row) { return from_the_word(row.cells).size(); }

std::string_view first_cell(const SampleRow& row) {
  const auto cells = from_the_word(row.cells);
  return cells.empty() ? "" : cells.front();
}

bool is_capitalised(const SampleRow& row) {
  const std::string_view word = without_numbering(first_cell(row));
  return !word.empty() && text::is_upper(word.front());
}

bool is_one_word(const SampleRow& row) {
  return width_of(row) == 1 && std::ranges::all_of(first_cell(row), text::is_letter);
}

/// Fills in `layout` if the row at `index` is a header.
bool read_header(Sample rows, std::size_t index, Layout& layout) {
  const SampleRow& row = rows[index];
  const auto words_above =
      static_cast<std::size_t>(std::ranges::count_if(rows.first(index), is_one_word));
  const bool is_below_only_titles = std::ranges::all_of(
      rows.first(index), [](const SampleRow& above) { return width_of(above) <= 1; });
  auto word = column_named(row.cells, word_headings);
  if (width_of(row) == 1) {
    const bool stands_out =
        is_capitalised(row) && index + 1 < rows.size() && !is_capitalised(rows[index + 1]);
    if (word && is_below_only_titles && words_above <= (stands_out ? 1U : 0U)) {
      layout.header_line = row.line_number;
    }
    return layout.header_line != 0;
  }
  word = word ? word : column_named(row.cells, other_word_headings);
  const auto clue = column_named(row.cells, clue_headings);
  // "term,Part of a school year" is an entry, and so is any row that has others like it above.
  const auto is_sentence = [](const std::string& cell) {
    return std::ranges::count(cell, ' ') > 2;
  };
  const bool has_only_names = is_below_only_titles && std::ranges::none_of(row.cells, is_sentence);
  if (!word || (!clue && !has_only_names) || words_above > most_one_word_titles) {
    return false;
  }
  layout = {.header_line = row.line_number,
            .separator = first_separator(row.line),
            .word_column = word,
            .clue_column = clue,
            .clue_is_last = clue == row.cells.size() - 1};
  return true;
}

/// The first column after the word in which most cells are sentences.
void find_clue_column(Sample rows, Layout& layout) {
  struct Column {
    std::size_t filled = 0;
    std::size_t sentences = 0;
    bool ends_a_row = false;
  };
  std::vector<Column> columns(Rows::max_cells);
  for (const SampleRow& row : rows) {
    const auto cells = from_the_word(row.cells);
    for (std::size_t index = 1; index < cells.size(); ++index) {
      columns[index].filled += cells[index].empty() ? 0U : 1U;
      columns[index].sentences += has_space(cells[index]) ? 1U : 0U;
      columns[index].ends_a_row = columns[index].ends_a_row || index + 1 == cells.size();
    }
  }
  const auto clues = std::ranges::find_if(
      columns, [](const Column& each) { return 2 * each.sentences > each.filled; });
  if (clues != columns.end()) {
    layout.clue_column = static_cast<std::size_t>(clues - columns.begin());
    layout.clue_is_last = clues->ends_a_row;
  }
}

/// Whether the first of `rows` is unlike all the others in the way that a title is.
bool begins_with_title(Sample rows, const Layout& layout) {
  const auto only_the_first = [rows](const auto& has_trait) {
    return has_trait(rows.front()) && std::ranges::none_of(rows.subspan(1), has_trait);
  };
  const auto is_phrase = [](const SampleRow& row) {
    return has_space(without_numbering(first_cell(row)));
  };
  const auto is_unnumbered = [](const SampleRow& row) { return !text::is_digit(row.line.front()); };
  const auto has_no_clue = [](const SampleRow& row) { return width_of(row) == 1; };
  const auto has_gap_below = [rows](const SampleRow& row) {
    return &row != &rows.back() && (&row + 1)->line_number > row.line_number + 1;
  };
  if (rows.size() < 2 || !has_no_clue(rows.front()) || !is_unnumbered(rows.front())) {
    return false;
  }
  const bool lacks_a_clue = layout.clue_column && only_the_first(has_no_clue);
  if (is_phrase(rows.front())) {
    return only_the_first(is_phrase) || only_the_first(is_unnumbered) || lacks_a_clue ||
           only_the_first(is_capitalised) || only_the_first(has_gap_below);
  }
  return rows.size() > 2 &&
         (only_the_first(is_unnumbered) || (lacks_a_clue && only_the_first(is_capitalised)));
}

bool could_be_played(const SampleRow& row) {
  const std::string_view word =
      without_numbering(first_cell(row)).substr(0, hangman::max_spelling_bytes);
  return hangman::flaw_of(hangman::spelling_of(word), {}) != hangman::Flaw::other_characters;
}

}  // namespace

std::string_view without_numbering(std::string_view cell) {
  std::string_view rest = cell;
  if (text::consume(rest, "- ") || text::consume(rest, "* ") || text::consume(rest, "\u2022")) {
    return text::trim(rest);
  }
  text::consume(rest, "(");
  const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
  rest.remove_prefix(digits);
  const bool is_numbered = digits > 0 && (text::consume(rest, ".") || text::consume(rest, ")"));
  return is_numbered && !rest.empty() ? text::trim(rest) : cell;
}

Layout survey(std::string_view content) {
  std::vector<SampleRow> sample;
  for (Rows rows{content}; sample.size() < rows_surveyed && rows.next();) {
    sample.push_back({rows.cells(), rows.line(), rows.line_number()});
  }
  Layout layout;
  Sample rows = sample;
  for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows + 1); ++index) {
    if (read_header(rows, index, layout)) {
      rows = rows.subspan(index + 1);
      break;
    }
  }
  if (!layout.word_column) {
    find_clue_column(rows, layout);
  }
  rows = {std::ranges::find_if(rows, could_be_played), rows.end()};
  if (layout.header_line == 0 && begins_with_title(rows, layout)) {
    layout.title_line = rows.front().line_number;
  }
  return layout;
}

Entry entry_in(const Cells& cells, const Layout& layout) {
  const std::vector<std::string_view> row =
      layout.word_column ? std::vector<std::string_view>{cells.begin(), cells.end()}
                         : from_the_word(cells);
  const std::size_t word_column = layout.word_column.value_or(0);
  if (word_column >= row.size() || row[word_column].starts_with('#')) {
    return {};
  }
  Entry entry{
      without_numbering(text::trim(row[word_column].substr(0, row[word_column].find(" #"))))};
  if (!layout.clue_column) {
    const auto could_be_a_word = [](std::string_view cell) {
      return !cell.empty() && !is_numeric(cell);
    };
    entry.is_ambiguous =
        !layout.word_column && std::any_of(row.begin() + 1, row.end(), could_be_a_word);
  } else if (*layout.clue_column < row.size()) {
    entry.clue = row[*layout.clue_column];
    for (std::size_t more = *layout.clue_column + 1; layout.clue_is_last && more < row.size();
         ++more) {
      entry.clue.append(row[more].empty() ? "" : ", ").append(row[more]);
    }
  }
  return entry;
}

}  // namespace config
