#include "config/reader/words/word_layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <set>
#include <span>

#include "lobby/text/text.hpp"

namespace config {
namespace {

constexpr std::size_t rows_surveyed = 10'000;
constexpr std::size_t most_title_rows = 10;

constexpr std::string_view word_names =
    "|word|words|term|terms|vocabulary|vocab|spelling word|spelling words|vocabulary word|"
    "vocabulary words|word list|wordlist|";
/// These are as likely to be entries, unless they head columns.
constexpr std::string_view doubtful_word_names =
    "|answer|answers|phrase|phrases|spelling|spellings|entry|keyword|front|";
constexpr std::string_view clue_names =
    "|clue|clues|hint|hints|definition|definitions|meaning|meanings|description|back|";

using Sample = std::span<const Row>;

std::size_t word_count(std::string_view cell) {
  return 1 + static_cast<std::size_t>(
                 std::ranges::count_if(cell, [](char c) { return c == ' ' || c == '\n'; }));
}

bool is_capitalised(std::string_view cell) {
  const std::string_view first = text::first_characters(cell, 1);
  return text::composed_lower(first) != first;
}

std::string_view start_of(const Row& row) { return without_numbering(row.cells[first_text(row)]); }
bool is_wide(const Row& row) { return std::ranges::count_if(row.cells, is_text) > 1; }
bool is_lone(const Row& row) {
  return std::ranges::count(row.cells, "") + 1 == std::ssize(row.cells);
}
bool is_phrase(const Row& row) { return is_lone(row) && word_count(start_of(row)) > 1; }
bool has_capital(const Row& row) { return is_capitalised(start_of(row)); }
bool is_like_a_title(const Row& row) { return is_phrase(row) && has_capital(row); }
bool has_gap(const Row& above, const Row& below) { return below.first_line > above.last_line + 1; }

bool is_unnumbered(const Row& row) {
  return !text::is_digit(row.line.front()) && without_numbering(row.line) == row.line;
}

bool is_in_capitals(const Row& row) {
  return has_capital(row) && start_of(row).size() > 2 &&
         std::ranges::none_of(start_of(row), text::is_lower);
}

/// Such as "Week 1", "Animals:" or "[fruit]".
bool is_label(const Row& row) {
  return start_of(row).find_first_of(is_phrase(row) ? ":[=0123456789" : ":[=") != std::string::npos;
}

bool is_label_or_in_capitals(const Row& row) { return is_label(row) || is_in_capitals(row); }

bool mostly(Sample rows, bool (*has_trait)(const Row&)) {
  return 2 * std::ranges::count_if(rows, has_trait) >= std::ssize(rows);
}

void drop(const Row& row, std::string_view role, Layout& layout) {
  layout.header_line = role == "a heading" ? layout.header_line : row.first_line;
  layout.dropped_lines.emplace(row.first_line,
                               fmt::format("{} (\"{}\")", role, text::shortened(row.line, 40)));
}

std::optional<std::size_t> column_named(const Row& row, std::string_view names) {
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    std::string name = text::lower(row.cells[column].substr(0, 32));
    std::ranges::replace(name, '_', ' ');
    if (text::contains(names, '|' + name.erase(name.find_last_not_of(':') + 1) + '|')) {
      return column;
    }
  }
  return std::nullopt;
}

/// What the cells of text in one column hold.
struct Column {
  std::set<std::string_view> distinct;
  double filled = 0;
  double playable = 0;
  double words = 0;
  double clue_like = 0;
  bool ends_a_row = false;

  bool has_clues() const { return 2 * clue_like > filled; }
  bool repeats() const { return 3 * static_cast<double>(distinct.size()) <= 2 * filled; }

  /// As the column of words: many distinct entries count for it, and long ones against it.
  double worth() const {
    return 4 * playable <= filled
               ? 0
               : static_cast<double>(distinct.size()) / std::sqrt(std::min(words / filled, 4.0));
  }
};

std::vector<Column> columns_of(Sample rows, hangman::WordLengths lengths) {
  // An initial is not a word, and the host's limits must not turn the words into something else.
  lengths = {std::min<std::size_t>(lengths.min, 2), std::max<std::size_t>(lengths.max, 24)};
  std::vector<Column> columns;
  for (const Row& row : rows | std::views::filter(is_wide)) {
    columns.resize(std::max(columns.size(), row.cells.size()));
    std::size_t last = 0;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      if (const std::string_view cell = without_numbering(row.cells[index]); is_text(cell)) {
        Column& column = columns[last = index];
        column.distinct.insert(cell);
        column.filled += 1;
        const std::string spelling =
            hangman::spelling_of(cell.substr(0, hangman::max_spelling_bytes));
        column.playable += hangman::flaw_of(spelling, lengths) ? 0 : 1;
        column.words += static_cast<double>(word_count(cell));
        column.clue_like += word_count(cell) > 1 || row.is_typed ? 1 : 0;
      }
    }
    columns[last].ends_a_row = true;
  }
  return columns;
}

/// Whether the first row has a single word above a column of other things, such as sentences.
bool is_unlike_its_columns(Sample rows) {
  const auto look = [](std::string_view cell) {
    return std::pair{is_text(cell) && cell.size() > 1 && word_count(cell) == 1,
                     is_capitalised(cell)};
  };
  bool is_unlike = false;
  for (std::size_t column = 0; column < rows.front().cells.size(); ++column) {
    const std::string& name = rows.front().cells[column];
    std::vector<std::string_view> below;
    for (const Row& row : rows.subspan(1)) {
      if (column < row.cells.size() && !row.cells[column].empty()) {
        below.emplace_back(row.cells[column]);
      }
    }
    if (std::ranges::count(below, name) > 0) {
      return false;
    }
    is_unlike |=
        look(name).first && below.size() > 1 && std::ranges::count(below, look(name), look) == 0;
  }
  return is_unlike;
}

struct Header {
  std::size_t index = 0;
  std::optional<std::size_t> word{};
  std::optional<std::size_t> clue{};
};

/// For a row of one cell, such as "Word" or "Vocabulary:".
bool heads_a_plain_list(const Row& row, std::ptrdiff_t entries_above, Sample below) {
  const bool stands_out = !below.empty() && has_capital(row) && !has_capital(below.front());
  if (column_named(row, "|word|words|")) {
    return entries_above <= (stands_out ? 1 : 0);
  }
  return column_named(row, word_names) && entries_above == 0 &&
         (stands_out || is_phrase(row) || is_label(row));
}

std::optional<Header> header_at(Sample rows, std::size_t index) {
  const Row& row = rows[index];
  const Sample above = rows.first(index);
  const Sample below = rows.subspan(index + 1);
  const auto sure_word = column_named(row, word_names);
  const auto entries_above = std::ranges::count_if(
      above, [](const Row& each) { return !is_like_a_title(each) && is_text(start_of(each)); });
  if (!is_wide(row)) {
    return heads_a_plain_list(row, entries_above, below) ? std::optional{Header{index}}
                                                         : std::nullopt;
  }
  Header header{index, sure_word ? sure_word : column_named(row, doubtful_word_names),
                column_named(row, clue_names)};
  if (!header.word && header.clue == first_text(row)) {
    header.clue.reset();  // "hint,A small help" is an entry
  }
  const bool is_named = header.word || header.clue;
  // "term,Part of a school year" is an entry.
  const auto is_name = [&](const std::string& cell) {
    const bool is_alike = is_capitalised(cell) == has_capital(row) && word_count(cell) <= 3;
    return cell.empty() || (is_text(cell) && (is_alike || (is_named && word_count(cell) == 1)));
  };
  const bool has_only_names = std::ranges::none_of(above, is_wide) &&
                              std::ranges::all_of(row.cells, is_name) &&
                              (is_named || is_unlike_its_columns(rows.subspan(index)));
  const bool heads_columns = (index == 0 && header.word == 0) ||
                             mostly(below, [](const Row& each) { return each.cells.size() > 1; });
  const bool is_header = ((header.word && header.clue) || has_only_names) && heads_columns;
  return is_header && entries_above <= (sure_word ? 3 : 0) ? std::optional{header} : std::nullopt;
}

/// The rows with a trait, if they are set out as headings: the first row, and each above entries.
std::vector<const Row*> headings_by(Sample rows, bool (*has_trait)(const Row&), bool needs_gaps) {
  std::vector<const Row*> headings;
  for (const Row& row : rows | std::views::filter(has_trait)) {
    const bool is_in_place =
        headings.empty() ? &row == &rows.front()
                         : has_gap(*(&row - 1), row) || (!needs_gaps && &row - headings.back() > 2);
    if (!is_in_place || !is_lone(row) || !(is_unnumbered(row) || is_label(row)) ||
        &row == &rows.back()) {
      return {};
    }
    headings.push_back(&row);
  }
  return 2 * headings.size() < rows.size() ? headings : std::vector<const Row*>{};
}

/// Drops the rows that a trait sets apart, if they are at least `least`.
bool drop_headings(Sample rows, std::size_t least, Layout& layout) {
  struct Trait {
    bool (*is_on)(const Row&);
    bool is_telling;  // if not, it takes a phrase, or several rows that each follow a gap
  };
  const bool has_one_case =
      std::ranges::all_of(rows, has_capital) ||
      std::ranges::count_if(rows, has_capital) == std::ranges::count_if(rows, is_in_capitals);
  for (const Trait trait : {Trait{is_label_or_in_capitals, false},
                            {is_label, true},
                            {is_in_capitals, has_one_case},
                            {is_unnumbered, true},
                            {has_capital, mostly(rows, is_wide)},
                            {is_lone, false},
                            {is_like_a_title, false},
                            {is_phrase, false}}) {
    const auto headings = headings_by(rows, trait.is_on, !trait.is_telling);
    if (headings.size() >= least &&
        (headings.size() > 1 || trait.is_telling || is_phrase(rows.front()))) {
      for (const Row* row : headings) {
        drop(*row, headings.size() > 1 ? "a heading" : "a title", layout);
      }
      return true;
    }
  }
  return false;
}

void drop_title_and_headings(Sample rows, Layout& layout) {
  if (rows.size() < 3 || drop_headings(rows, 2, layout)) {
    return;
  }
  // A worksheet's title may have lines such as "Week 1" or "Name:" beside it.
  std::size_t titles = 0;
  const std::size_t most = mostly(rows, is_label) ? 0 : std::min(most_title_rows, rows.size() - 2);
  for (std::size_t index = 0; index < most && is_lone(rows[index]) &&
                              (is_label(rows[index]) || is_like_a_title(rows[index]));
       ++index) {
    titles = is_label(rows[index]) || (index == 1 && titles == 1) ? index + 1 : titles;
  }
  const bool is_set_apart =
      is_lone(rows[0]) && has_gap(rows[0], rows[1]) && !has_gap(rows[1], rows[2]);
  const bool stands_out = is_phrase(rows[0]) || (has_capital(rows[0]) && !has_capital(rows[1]));
  const bool is_above_headings =
      (is_set_apart || is_like_a_title(rows[0])) &&
      drop_headings(rows.subspan(std::max<std::size_t>(titles, 2) - 1), 2, layout);
  if (titles == 0 && (is_above_headings || (is_set_apart && stands_out))) {
    titles = 1;
  }
  for (const Row& row : rows.first(titles)) {
    drop(row, "a title", layout);
  }
  if (titles == 0) {
    drop_headings(rows, 1, layout);
  }
}

std::string remedy_for_ambiguity(const Layout& layout, char files_separator) {
  const char separator = files_separator == '\t' ? ',' : files_separator;
  return fmt::format(
      ", so give each word a line of its own or, if it holds clues, {} \"{}word{}clue\"",
      layout.header_line == 0 ? "begin the file with the line"
                              : fmt::format("change line {} to", layout.header_line),
      fmt::join(std::vector(layout.word_column, std::string{"other"} + separator), ""), separator);
}

/// The clue is where the header says, or else in the next column of sentences after the word's,
/// going on from the last column to the first. Any other column with text is noted as unused.
void choose_clue_column(std::span<const Column> columns, const Header& header, Layout& layout) {
  const std::size_t word = layout.word_column;
  std::optional<std::size_t>& clue = layout.clue_column;
  clue = header.clue;
  for (std::size_t step = 1; step < columns.size(); ++step) {
    const std::size_t index = (word + step) % columns.size();
    const Column& column = columns[index];
    if (!clue && column.has_clues() && (index > word || !column.repeats())) {
      clue = index;
      layout.clue_is_last = index > word && column.ends_a_row;
    } else if (column.filled > 0 && index != clue && !(layout.clue_is_last && index > clue)) {
      layout.unused_columns.insert(index + 1);
    }
  }
}

/// The word is in the first column, unless a later one is worth half as much again.
void choose_columns(Sample rows, const Header& header, hangman::WordLengths lengths,
                    Layout& layout) {
  const std::vector<Column> columns = columns_of(rows, lengths);
  const auto wide = std::ranges::find_if(rows, is_wide);
  const Row& example = wide != rows.end() ? *wide : rows.front();
  const bool is_table = mostly(rows, is_wide);
  const auto worth = [&](std::size_t index) {
    return index == header.clue ? 0 : columns[index].worth();
  };
  std::size_t& word = layout.word_column = header.word.value_or(first_text(example));
  for (std::size_t index = 0; index < columns.size() && is_table && !header.word; ++index) {
    word = worth(index) > 0 && worth(index) >= 1.5 * worth(word) ? index : word;
  }
  layout.word_is_first_text = !header.word && word == first_text(example);
  choose_clue_column(columns, header, layout);
  const std::optional<std::size_t> clue = layout.clue_column;

  std::size_t rivals = 0;  // later columns that could be words too
  for (std::size_t index = word + 1; index < columns.size(); ++index) {
    if (worth(index) > 0 && !columns[index].repeats() && !columns[index].has_clues()) {
      ++rivals;
    }
  }
  const bool has_short_clues =
      clue && !header.clue && columns[*clue].words < 3 * columns[*clue].filled;
  if (!header.word &&
      ((!clue && rivals > 0) || (has_short_clues && !layout.clue_is_last && rivals > 1))) {
    layout.ambiguity_remedy = remedy_for_ambiguity(layout, example.separator);
  }
}

std::vector<Row> sample_of(std::string_view content, Splitting splitting) {
  std::vector<Row> sample;
  for (Row row; sample.size() < rows_surveyed && take_row(content, row, splitting);) {
    sample.push_back(row);
  }
  return sample;
}

}  // namespace

Layout survey(std::string_view content, hangman::WordLengths lengths) {
  Layout layout;
  std::vector<Row> sample = sample_of(content, {});
  // "Teacher: Ms Lee" above a list is not a word and its clue.
  layout.splitting.allows_typed = mostly(sample, [](const Row& row) { return row.is_typed; });
  sample = sample_of(content, layout.splitting);
  std::optional<Header> header;
  for (std::size_t index = 0; index + 1 < sample.size() && index <= most_title_rows && !header;
       ++index) {
    header = header_at(sample, index);
  }
  for (std::size_t index = 0; header && index <= header->index; ++index) {
    drop(sample[index], index < header->index ? "a title" : "a header", layout);
  }
  const bool is_named = header && (header->word || header->clue);
  layout.has_named_header = is_named || (header && !is_wide(sample[header->index]));
  if (is_named) {
    layout.splitting.separator = sample[header->index].separator;
    layout.clue_is_last = header->clue == sample[header->index].cells.size() - 1;
    sample = sample_of(content, layout.splitting);
  }
  const auto is_dropped = [&](const Row& row) {
    return layout.dropped_lines.contains(row.first_line);
  };
  std::erase_if(sample, is_dropped);
  if (sample.empty()) {
    return layout;
  }
  if (!header) {
    drop_title_and_headings(sample, layout);
  } else if (is_named) {
    drop_headings(sample, 2, layout);
  }
  std::erase_if(sample, is_dropped);
  choose_columns(sample, header.value_or(Header{}), lengths, layout);
  layout.has_columns = is_named || !std::ranges::all_of(sample, is_lone);
  return layout;
}

}  // namespace config
