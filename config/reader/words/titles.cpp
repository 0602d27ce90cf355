#include "config/reader/words/titles.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "config/reader/words/column_names.hpp"
#include "lobby/text/text.hpp"

namespace config {
namespace {

constexpr std::size_t most_rows_above_header = 10;

std::string_view start_of(const Row& row) { return without_numbering(row.cells[first_text(row)]); }
bool is_phrase(const Row& row) { return is_lone(row) && word_count(start_of(row)) > 1; }
bool has_capital(const Row& row) { return is_capitalised(start_of(row)); }

bool is_unnumbered(const Row& row) {
  return !text::is_digit(row.line.front()) && without_numbering(row.line) == row.line;
}

bool is_in_capitals(const Row& row) {
  return has_capital(row) && std::ranges::none_of(start_of(row), text::is_lower);
}

bool is_in_title_case(const Row& row) { return has_capital(row) && !is_in_capitals(row); }

bool has_only_single_words(const Row& row) {
  return is_wide(row) && std::ranges::count(row.cells, 1U, word_count) == std::ssize(row.cells);
}

bool is_capitalised_phrase(const Row& row) {
  return is_phrase(row) && has_capital(row) && is_unnumbered(row);
}

/// Such as "Week 1", "Animals:" or "[fruit]", none of which could be played.
bool is_label_text(std::string_view cell) {
  const std::string_view words = without_numbering(cell);
  const auto is_sign = [](char c) { return c == ':' || c == '[' || c == '='; };
  return std::ranges::any_of(words, is_sign) ||
         (word_count(words) > 1 && std::ranges::any_of(words, text::is_digit));
}

bool is_label(const Row& row) {
  const auto is_other = [](const std::string& cell) {
    return !cell.empty() && !is_label_text(cell);
  };
  return row.is_typed ? is_label_text(start_of(row)) : std::ranges::none_of(row.cells, is_other);
}

bool is_title_above_header(const Row& row) {
  return is_label(row) || start_of(row).ends_with(':') ||
         (has_capital(row) && (is_lone(row) || row.is_typed));
}

std::optional<std::size_t> column_named(const Row& row, ColumnName name) {
  const auto cell = std::ranges::find(row.cells, name, column_name);
  return cell == row.cells.end() ? std::nullopt
                                 : std::optional<std::size_t>{cell - row.cells.begin()};
}

/// "Word" heads a plain list. "Term" or "Mot" does so only above words in lower case.
bool heads_a_list(const Row& row, Rows above, Rows below) {
  if (below.empty() || !names_words(start_of(row)) || !is_unnumbered(row) ||
      !std::ranges::all_of(above, is_title_above_header)) {
    return false;
  }
  const std::string lower = text::lower(start_of(row));
  const bool is_sure = lower == "word" || lower == "words" || is_phrase(row);
  return (is_sure && std::ranges::all_of(above, is_phrase)) ||
         (has_capital(row) && above.size() < 2 && std::ranges::none_of(below, has_capital));
}

/// Two known names make a header. One does so only among cells that could all be names.
bool names_columns(const Header& header, Rows above, Rows below) {
  const Row& row = header.row;
  const std::optional<std::size_t> named = header.word ? header.word : header.clue;
  const bool has_sure_word = column_named(row, ColumnName::word).has_value();
  const bool has_back = std::ranges::count(row.cells, "back") > 0;  // a flashcard's, or a spine
  const bool is_sure = header.word && header.clue && !has_back && (has_sure_word || !row.is_typed);
  const bool has_two = header.word && (header.clue || column_named(row, ColumnName::other));
  const auto is_title = [](const Row& each) {
    return is_title_above_header(each) || is_phrase(each);
  };
  if (!named || !(is_sure || std::ranges::all_of(above, is_title))) {
    return false;
  }
  if (below.empty()) {  // or else it is a list on one line
    return has_two && std::ranges::count_if(row.cells, names_words) == 1 &&
           std::ranges::count(row.cells, ColumnName::unknown, column_name) == 0;
  }
  const bool is_late = named > first_text(row) && !has_back;
  const auto could_be_a_name = [&](const std::string& cell) {
    return cell.empty() || (cell.size() > 1 && is_text(cell) &&
                            word_count(cell) <= (is_late && has_capital(row) ? 3U : 1U) &&
                            std::ranges::count(below.front().cells, cell) == 0);
  };
  return (has_two ||
          ((has_sure_word || is_late) && std::ranges::all_of(row.cells, could_be_a_name))) &&
         ((named == 0 && (above.empty() || is_sure)) ||
          mostly(below, [](const Row& each) { return each.cells.size() > 1; }));
}

std::optional<Header> find_header(Rows rows) {
  std::optional<Header> of_a_list;
  for (std::size_t at = 0; at < top_of(rows).size(); ++at) {
    const Row& row = rows[at];
    const auto word = column_named(row, ColumnName::word);
    Header header{row, word ? word : column_named(row, ColumnName::perhaps_word),
                  column_named(row, ColumnName::clue)};
    if (is_wide(row) && names_columns(header, rows.first(at), rows.subspan(at + 1))) {
      return header;
    }
    if (!of_a_list && !is_wide(row) && heads_a_list(row, rows.first(at), rows.subspan(at + 1))) {
      of_a_list = Header{row};
    }
  }
  return of_a_list;
}

/// Whether the rows with a look are those that begin the groups which blank lines make.
bool is_set_apart(Rows rows, bool (*has_look)(const Row&)) {
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const bool is_below_heading = at > 0 && has_look(rows[at - 1]);
    const bool begins_group = at == 0 || (rows[at].follows_blank && !is_below_heading);
    if (has_look(rows[at]) != begins_group || (begins_group && !is_lone(rows[at]))) {
      return false;
    }
  }
  return !mostly(rows, has_look) && !has_look(rows.back()) &&
         std::ranges::any_of(rows.subspan(1), &Row::follows_blank);
}

}  // namespace

Titles::Titles(std::vector<Row> rows) : header_{find_header(rows)} {
  // Where most lines look like labels, as "otter 912" does, they are entries that need mending.
  has_labels_ = 2 * std::ranges::count_if(rows, is_label) <= std::ssize(rows) + 1;
  if (header_) {
    for (const Row& row : rows) {
      if (row.first_line < header_->row.first_line) {
        roles_[row.first_line] = is_title_above_header(row) ? Role::title : Role::doubtful_entry;
      }
    }
    roles_[header_->row.first_line] = Role::header;
    return;
  }
  if (rows.size() == rows_surveyed && rows.back().follows_blank) {
    rows.pop_back();  // it may head a group that is out of sight
  }
  for (std::size_t at = 1; at < rows.size(); ++at) {  // a label's blank line sets nothing apart
    rows[at].follows_blank = rows[at].follows_blank && !is_label(rows[at - 1]);
  }
  const bool is_under_labels =
      !std::ranges::is_partitioned(rows, is_label) && is_label(rows.front());
  std::erase_if(rows, is_label);
  if (rows.size() > 2 && !is_under_labels) {
    find_titles(rows);
  }
  std::erase_if(rows, [this](const Row& row) { return role_of(row) == Role::title; });
  if (rows.size() > 1) {
    find_doubts(rows);
  }
}

Role Titles::role_of(const Row& row) const {
  if (has_labels_ && is_label(row)) {
    return Role::label;
  }
  if (const auto known = roles_.find(row.first_line); known != roles_.end()) {
    return known->second;
  }
  const bool is_heading =
      heading_look_ != nullptr && row.follows_blank && is_lone(row) && heading_look_(row);
  return is_heading ? Role::title : Role::entry;
}

/// Headings have a look of their own, and blank lines. A title may do with one or the other.
void Titles::find_titles(Rows rows) {
  const Rows rest = rows.subspan(1);
  const bool may_have_title = is_capitalised_phrase(rows.front());
  for (const Look look : {is_in_capitals, has_capital, is_unnumbered}) {
    const Rows groups =
        may_have_title && rest.front().follows_blank && is_set_apart(rest, look) ? rest : rows;
    if (is_set_apart(groups, look)) {
      heading_look_ = look;
      roles_[rows.front().first_line] = roles_[groups.front().first_line] = Role::title;
      return;
    }
  }
  const bool has_the_only_blank =
      rest.front().follows_blank && std::ranges::none_of(rest.subspan(1), &Row::follows_blank);
  if (may_have_title && (has_the_only_blank || std::ranges::none_of(rest, has_capital))) {
    roles_[rows.front().first_line] = Role::title;
  }
}

void Titles::find_doubts(Rows rows) {
  const Row& first = rows.front();
  for (const Look look : {is_in_capitals, is_in_title_case, has_capital, is_unnumbered, is_phrase,
                          is_capitalised_phrase, is_lone, is_typed, has_only_single_words}) {
    if (!look(first) || 3 * std::ranges::count_if(rows, look) > std::ssize(rows) + 2 ||
        std::ranges::all_of(rows, look)) {
      continue;
    }
    // The first row has a rare look, and so might those just below it, or any that heads a group.
    bool is_at_top = true;
    for (const Row& row : rows.first(rows.size() - 1)) {
      is_at_top = is_at_top && look(row);
      if (is_at_top ||
          (look(row) && !is_wide(row) && (row.follows_blank || look == is_in_capitals))) {
        roles_[row.first_line] = Role::doubtful_entry;
      }
    }
  }
  const bool stands_alone = rows.size() > 2 && rows[1].follows_blank && !rows[2].follows_blank;
  if (stands_alone || has_column_name(first)) {
    roles_[first.first_line] = Role::doubtful_entry;
  }
}

Rows top_of(Rows rows) { return rows.first(std::min(rows.size(), most_rows_above_header + 1)); }

bool has_column_name(const Row& row) {
  return std::ranges::any_of(row.cells, names_words) ||
         (is_wide(row) && column_named(row, ColumnName::clue));
}

}  // namespace config
