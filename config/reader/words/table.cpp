#include "config/reader/words/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "config/reader/words/columns.hpp"
#include "config/reader/words/rows.hpp"
#include "config/reader/words/titles.hpp"
#include "config/reader/words/word_sieve.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

constexpr std::size_t most_lines_quoted = 4;

/// Lines for a report, which quotes the first few and counts the rest.
class QuotedLines {
 public:
  void add(const Row& row) {
    if (++count_ <= most_lines_quoted) {
      const std::string place = row.last_line > row.first_line
                                    ? fmt::format("lines {} to {}", row.first_line, row.last_line)
                                    : fmt::format("line {}", row.first_line);
      quotes_.push_back(fmt::format("{} (\"{}\")", place, text::shortened(row.line, 40)));
    }
  }

  /// Adds a sentence about them, if there are any, to a report.
  void tell(std::string_view before, std::string_view after,
            std::vector<std::string>& report) const {
    const std::size_t more = count_ - quotes_.size();
    if (count_ > 0) {
      report.push_back(fmt::format("{}{}{}{}{}", before, count_ > 1 ? "each of " : "",
                                   fmt::join(quotes_, ", "),
                                   more > 0 ? fmt::format(" and {} more", more) : "", after));
    }
  }

 private:
  std::size_t count_ = 0;
  std::vector<std::string> quotes_;
};

/// The rows that a report mentions.
struct Remarks {
  QuotedLines labels, dropped, doubts, comments, joined, halves;
};

struct Layout {
  Splitting splitting;
  Titles titles;
  Columns columns{};
  char separator = ',';
  bool has_columns = false;
  bool is_list = false;              // so a separator may belong to an entry
  bool has_plain_header = false;     // one such as a remedy gives, which needs no warning
  std::size_t first_entry_line = 0;  // or 0 if no row is above it
};

/// The header that has a file read with these columns, and with every row as an entry.
std::string header_for(std::size_t word, std::optional<std::size_t> clue, const Layout& layout) {
  const Columns& columns = layout.columns;
  const std::size_t topic = columns.topic.value_or(word);
  std::vector<std::string_view> names(std::max({word, clue.value_or(0), topic}) + 1, "other");
  names[topic] = "topic";
  names[clue.value_or(word)] = "clue";
  names[word] = "word";
  if (std::max({columns.word + 1, columns.clue.value_or(0) + 1,
                columns.unused.empty() ? 0 : columns.unused.back()}) > names.size()) {
    names.emplace_back("other");  // or further cells would be taken for the rest of the clue
  }
  const char separator = layout.separator == '\t' ? ',' : layout.separator;
  return fmt::to_string(fmt::join(names, std::string(1, separator)));
}

bool is_plain_name(std::string_view cell) {
  const std::string name = text::lower(cell);
  return name == "word" || name == "clue" || name == "topic" || name == "other";
}

/// A row with one cell may have its word in another column than the rest have.
std::size_t word_column(const Row& row, const Columns& columns) {
  const std::size_t first = first_text(row);
  if (first == columns.clue && text::contains(row.cells[first], " ") &&
      row.cells.size() == first + 1) {
    return columns.word;  // it has only a clue
  }
  const bool is_indented = columns.word == 0 && row.line.starts_with('\t') && is_lone(row);
  const bool is_no_clue = !row.is_split || (columns.rival && first == columns.clue);
  return columns.word_is_first_text || is_indented || (is_no_clue && is_single_word(row))
             ? first
             : columns.word;
}

void sift_row(const Row& row, const Columns& columns, WordSieve& sieve) {
  const std::vector<std::string>& cells = row.cells;
  const std::size_t word = word_column(row, columns);
  if (word >= cells.size() || cells[word].empty()) {
    sieve.note(WordSieve::Cause::no_word, row.line, row.first_line);
  } else if (columns.words_or_clues &&
             std::ranges::any_of(cells | std::views::drop(word + 1), is_text)) {
    sieve.note(WordSieve::Cause::ambiguous_row, row.line, row.first_line);
  } else {
    const std::size_t start =
        columns.clue && !is_lone(row) ? *columns.clue + word - columns.word : cells.size();
    std::string clue;
    for (std::size_t at = start; at < cells.size() && (at == start || columns.clue_is_last); ++at) {
      clue.append(clue.empty() || cells[at].empty() ? "" : ", ").append(cells[at]);
    }
    const std::string_view entry = std::string_view{cells[word]}.substr(0, cells[word].find(" #"));
    const std::size_t topic = columns.topic.value_or(word);
    sieve.add(without_numbering(text::trim(entry)), clue, row.first_line,
              topic != word && topic < cells.size() ? cells[topic] : "");
  }
}

/// A line of a list may be one entry, as "Easy come, easy go" is, unless its clue is longer.
bool is_in_halves(const Row& row, const Layout& layout) {
  if (!layout.is_list || !is_wide(row)) {
    return false;
  }
  const auto length = [](std::string_view cell) { return word_count(without_numbering(cell)); };
  const std::size_t word = std::min(word_column(row, layout.columns), row.cells.size() - 1);
  return length(*std::ranges::max_element(row.cells, {}, length)) == length(row.cells[word]);
}

bool is_separated(const Row& row) { return !row.is_typed && is_in_columns(row); }

/// A file has a separator if one begins the cells of some row, and is in all the rows with cells.
Splitting splitting_of(Rows rows) {
  std::string first;
  std::string common = ",;\t|";
  std::ptrdiff_t separated = 0;
  for (const Row& row : rows | std::views::filter(is_separated)) {
    first += row.separator;
    if (&row > &top_of(rows).back() || !has_column_name(row)) {  // a header may have its own
      std::erase_if(common, [&](char c) { return row.line.find(c) == std::string::npos; });
    }
    separated += std::ranges::all_of(row.cells, is_plain_name) ? 0 : 1;
  }
  std::erase_if(common, [&](char c) { return first.find(c) == std::string::npos; });
  const auto typed = std::ranges::count_if(rows, &Row::is_typed);
  return {common.size() == 1 ? std::optional{common[0]} : std::nullopt, typed >= separated, 0,
          typed >= separated && typed > 0};
}

/// Where the clue comes first, "Hint: it purrs,cat" is split at the header's separator.
Splitting splitting_under(const Header& header, Rows rows, Splitting splitting) {
  splitting.separator = splitting.separator == '\t' ? '\t' : header.row.separator;
  splitting.comments_from = std::string::npos;
  const auto has_cells = [&](const Row& row) {
    return row.is_typed &&
           row.cells[1].find_first_of(std::string{*splitting.separator, '\t'}) != std::string::npos;
  };
  const bool are_typed =
      header.word == 0 || header.row.is_typed ||
      2 * std::ranges::count_if(rows, has_cells) < std::ranges::count_if(rows, &Row::is_typed);
  splitting.allows_typed = splitting.allows_typed && are_typed;
  return splitting;
}

Layout layout_of(std::string_view content) {
  const Splitting splitting = splitting_of(first_rows(content, {}));
  std::vector<Row> rows = first_rows(content, splitting);
  Layout layout{splitting, Titles{rows}};
  const std::optional<Header>& header = layout.titles.header();
  layout.has_plain_header = header && std::ranges::all_of(header->row.cells, is_plain_name);
  const bool names_columns = header && is_wide(header->row);
  if (names_columns) {
    layout.splitting = splitting_under(*header, rows, splitting);
    rows = first_rows(content, layout.splitting);
  }
  const std::size_t top = rows.empty() ? 0 : rows.front().first_line;
  std::erase_if(rows, [&](const Row& row) { return !is_played(layout.titles.role_of(row)); });
  const auto wide = std::ranges::find_if(rows, is_separated);
  layout.separator = wide == rows.end() ? ',' : wide->separator;
  layout.first_entry_line =
      rows.empty() || rows.front().first_line == top ? 0 : rows.front().first_line;
  layout.is_list =
      !names_columns && (layout.has_plain_header ||
                         2 * std::ranges::count_if(rows, &Row::is_split) < std::ssize(rows));
  const auto is_half = [&](const Row& row) { return is_in_halves(row, layout); };
  if (!mostly(rows, is_in_columns)) {  // a few such lines must not decide where the clues are
    std::erase_if(rows, is_half);
  }
  if (!rows.empty()) {
    const Columns& columns = layout.columns = choose_columns(rows, layout.titles, layout.is_list);
    layout.has_columns =
        std::ranges::any_of(rows, [&](const Row& row) { return !is_lone(row) && !is_half(row); });
    layout.splitting.comments_from =
        std::max({layout.splitting.comments_from, columns.word + 1, columns.clue.value_or(0) + 1});
  }
  return layout;
}

/// The advice to name the columns, which leaves the titles above them alone.
std::string advice_to_name(std::size_t word, std::size_t clue, const Layout& layout) {
  const std::string names = header_for(word, clue, layout);
  if (const std::optional<Header>& header = layout.titles.header()) {
    return fmt::format("put the line \"{}\" in place of line {}", names, header->row.first_line);
  }
  return layout.first_entry_line == 0
             ? fmt::format("begin the file with the line \"{}\"", names)
             : fmt::format("put the line \"{}\" above line {}", names, layout.first_entry_line);
}

std::string advice_on_clues(const Layout& layout) {
  const Columns& columns = layout.columns;
  return advice_to_name(columns.word,
                        columns.words_or_clues.value_or(columns.clue.value_or(columns.word + 1)),
                        layout);
}

/// What follows "24 words" in Words::reading. Under "word,clue" there is nothing to explain.
std::string reading_of(const Layout& layout, const Remarks& remarks) {
  const Columns& columns = layout.columns;
  const std::optional<Header>& header = layout.titles.header();
  const bool names_both = layout.has_plain_header && header && header->clue;
  std::vector<std::string> parts{""};
  if (layout.has_columns && !columns.words_or_clues && !names_both) {
    parts[0] = fmt::format(" from column {}", columns.word + 1);
    parts[0] += columns.clue ? fmt::format(", clues from column {}", *columns.clue + 1) : "";
  } else if (header && layout.has_plain_header && (layout.is_list || !columns.clue)) {
    parts[0] = fmt::format(" below the header \"{}\"", text::shortened(header->row.line, 40));
  }
  if (layout.has_columns && !columns.words_or_clues && !columns.unused.empty()) {
    parts.push_back(fmt::format("nothing from column {}", fmt::join(columns.unused, ", ")));
  }
  remarks.joined.tell("quotes make one row of ", "", parts);
  return fmt::to_string(fmt::join(parts, "; "));
}

std::vector<std::string> warnings_of(const Layout& layout, const Remarks& remarks) {
  const Columns& columns = layout.columns;
  const std::string remedy =
      fmt::format(", so if that loses a word, begin the file with the line \"{}\"",
                  layout.is_list ? "word" : header_for(columns.word, columns.clue, layout));
  std::vector<std::string> warnings;
  remarks.labels.tell(
      "took ", " for a label, since an entry has only letters, spaces, hyphens and apostrophes",
      warnings);
  remarks.dropped.tell("took ", " for a title or header" + remedy, warnings);
  remarks.doubts.tell("", " might be a title or header, so put # before it if it is not a word",
                      warnings);
  remarks.comments.tell("took ", " for a comment, so put its first cell in quotes if it is a row",
                        warnings);
  remarks.halves.tell(
      "skipped ",
      " since its first part may be only half of an entry, so take out the separator or, if a clue "
      "follows it, " +
          advice_on_clues(layout),
      warnings);
  if (columns.rival && !columns.words_or_clues) {
    warnings.push_back(fmt::format("if the words are in column {}, {}", *columns.rival + 1,
                                   advice_to_name(*columns.rival, columns.rivals_clue, layout)));
  }
  return warnings;
}

}  // namespace

Words sift_table(std::string_view content, std::string_view source, WordLengths lengths) {
  const Layout layout = layout_of(content);
  const std::size_t word = layout.columns.word;
  WordSieve sieve{
      lengths, WordSieve::Unit::line,
      ", so give each word a line of its own or, if it holds clues, " + advice_on_clues(layout)};
  Remarks remarks;
  for (Row row; take_row(content, row, layout.splitting);) {
    if (row.is_comment) {
      if (word > 0 && word < row.cells.size() && is_text(row.cells[word])) {
        remarks.comments.add(row);
      }
      continue;
    }
    if (row.last_line > row.first_line) {
      remarks.joined.add(row);
    }
    const Role role = layout.titles.role_of(row);
    if (is_played(role) && is_in_halves(row, layout)) {
      remarks.halves.add(row);
    } else if (is_played(role)) {
      sift_row(row, layout.columns, sieve);
      if (role == Role::doubtful_entry) {
        remarks.doubts.add(row);
      }
    } else if (role == Role::label) {
      remarks.labels.add(row);
    } else if (role == Role::title || !layout.has_plain_header) {
      remarks.dropped.add(row);
    }
  }
  return sieve.finish(source, reading_of(layout, remarks), warnings_of(layout, remarks));
}

}  // namespace config
