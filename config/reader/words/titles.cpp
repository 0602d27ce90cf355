#include "config/reader/words/titles.hpp"

#include <algorithm>
#include <map>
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

bool is_capitalised_phrase(const Row& row) {
  return is_phrase(row) && has_capital(row) && is_unnumbered(row);
}

Look look_of(const Row& row) {
  const auto words = std::ranges::count(row.cells, 1U, word_count);
  return {has_capital(row), is_in_capitals(row), is_capitalised_phrase(row), is_unnumbered(row),
          row.is_typed || (is_wide(row) && words < std::ssize(row.cells))};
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
         ((named == 0 ? above.empty() || is_sure : is_sure && has_sure_word) ||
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

/// Whether it is a capitalised phrase, and the group below it has several entries and no capital.
bool heads_lower_case(const Row& phrase) {
  if (!is_capitalised_phrase(phrase)) {
    return false;
  }
  std::size_t entries = 0;
  std::string_view rest = phrase.below;
  for (Row row; take_row(rest, row, {});) {
    if (row.is_comment) {
      continue;
    }
    if (is_label(row) || (entries > 0 && row.follows_blank)) {
      break;
    }
    if (has_capital(row)) {
      return false;
    }
    ++entries;
  }
  return entries > 1;
}

bool begins_with_title(Rows rows) {
  const Rows rest = rows.subspan(1);
  const auto is_capitalised_entry = [](const Row& row) {
    return has_capital(row) && !(row.follows_blank && heads_lower_case(row));
  };
  const bool has_the_only_blank =
      rest.front().follows_blank && std::ranges::none_of(rest.subspan(1), &Row::follows_blank);
  return is_capitalised_phrase(rows.front()) &&
         (has_the_only_blank || heads_lower_case(rows.front()) ||
          std::ranges::none_of(rest, is_capitalised_entry));
}

}  // namespace

bool Header::is_of_flashcards() const {
  return word && clue && text::lower(row.cells[*word]) == "front" &&
         text::lower(row.cells[*clue]) == "back";
}

Titles::Titles(std::vector<Row> rows) : header_{find_header(rows)} {
  // Where most lines look like labels, as "otter 912" does, they are entries that need mending.
  has_labels_ = 2 * std::ranges::count_if(rows, is_label) <= std::ssize(rows) + 1;
  is_under_labels_ = !std::ranges::is_partitioned(rows, is_label) && is_label(rows.front());
  for (std::size_t at = 1; at < rows.size(); ++at) {  // a label's blank line sets nothing apart
    rows[at].follows_blank = rows[at].follows_blank && !is_label(rows[at - 1]);
  }
  std::erase_if(rows, is_label);
  if (rows.size() > 2 && !is_under_labels_ && begins_with_title(rows)) {
    title_line_ = rows.front().first_line;
  }
  std::erase_if(rows, [this](const Row& row) { return role_of(row) == Role::title; });
  if (rows.empty()) {
    return;
  }
  std::map<Look, std::size_t> counts;
  for (const Row& row : rows) {
    ++counts[look_of(row)];
  }
  usual_look_ =
      std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
  const Row& first = rows.front();
  const bool stands_alone = rows.size() > 2 && rows[1].follows_blank && !rows[2].follows_blank;
  if (stands_alone || (rows.size() > 1 && has_column_name(first)) ||
      look_of(first) != usual_look_) {
    doubted_line_ = first.first_line;
    begins_in_capitals_ = is_in_capitals(first);
  }
}

Role Titles::role_of(const Row& row) const {
  if (has_labels_ && is_label(row)) {
    return Role::label;
  }
  if (header_ && row.first_line < header_->row.first_line) {
    const bool is_word =
        is_single_word(row) && (!row.is_split || first_text(row) == header_->word.value_or(0));
    return is_title_above_header(row) && !is_word ? Role::title : Role::doubtful_entry;
  }
  if (header_) {
    return row.first_line == header_->row.first_line ? Role::header : Role::entry;
  }
  if (row.first_line == title_line_ ||
      (row.follows_blank && !is_under_labels_ && heads_lower_case(row))) {
    return Role::title;
  }
  const bool opens_a_group = row.follows_blank || (begins_in_capitals_ && is_in_capitals(row));
  const bool stands_out = opens_a_group && is_lone(row) && look_of(row) != usual_look_;
  return stands_out || row.first_line == doubted_line_ ? Role::doubtful_entry : Role::entry;
}

Rows top_of(Rows rows) { return rows.first(std::min(rows.size(), most_rows_above_header + 1)); }

bool has_column_name(const Row& row) {
  return std::ranges::any_of(row.cells, names_words) ||
         (is_wide(row) && column_named(row, ColumnName::clue));
}

}  // namespace config
