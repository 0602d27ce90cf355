#include "config/reader/words/rows.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include "lobby/text/text.hpp"

namespace config {
namespace {

constexpr std::string_view separators = ",;\t|";
constexpr std::size_t nowhere = std::string_view::npos;

/// A row keeps no more cells than this, and past half as many, no empty ones.
constexpr std::size_t max_cells = 256;

bool split(std::string_view source, Quotes quotes, Row& row) {
  row.cells.clear();
  return for_each_cell(source, row.separator, quotes, [&](std::string_view cell) {
    // A row that is split at one separator may be padded with the others.
    cell.remove_prefix(std::min(cell.find_first_not_of(separators), cell.size()));
    cell = text::trim(cell.substr(0, cell.find_last_not_of(separators) + 1));
    if (quotes == Quotes::are_text && cell.starts_with('"') &&
        cell.find('"', 1) == cell.size() - 1) {
      cell = cell.substr(1, cell.size() - 2);
    }
    if (row.cells.size() < (cell.empty() ? max_cells / 2 : max_cells)) {
      row.cells.emplace_back(cell);
    }
  });
}

/// A quote that the line leaves open takes in lines from `rest`, but only if that makes valid CSV.
void split_csv(std::string_view& rest, Row& row) {
  if (std::ranges::all_of(row.line, text::is_letter)) {  // nearly all of a large list
    row.cells.assign(1, std::string{row.line});
    return;
  }
  std::string whole{row.line};
  std::string_view after = rest;
  for (auto quotes = std::ranges::count(whole, '"'); quotes % 2 != 0 && !after.empty();) {
    const std::string_view more = text::take_until(after, '\n');
    quotes += std::ranges::count(more, '"');
    whole.append("\n").append(more);
  }
  if (split(whole, Quotes::strict, row)) {
    rest = after;
    row.last_line += static_cast<std::size_t>(std::ranges::count(whole, '\n'));
  } else {
    split(row.line, Quotes::are_text, row);
  }
}

bool is_in_a_time(std::string_view line, std::size_t at) {
  return at > 0 && at + 1 < line.size() && text::is_digit(line[at - 1]) &&
         text::is_digit(line[at + 1]);
}

/// False unless a sign that people type after a word comes before `end`, and a clue after it.
bool split_typed(std::size_t end, Row& row) {
  std::string_view clue;
  for (const std::string_view sign : {":", " - ", " -- ", " = ", " \u2013 ", "\u2014"}) {
    const std::size_t at = row.line.find(sign);
    if (at < end && !is_in_a_time(row.line, at)) {
      end = at;
      clue = text::trim(row.line.substr(at + sign.size()));
      row.cells = {std::string{text::trim(row.line.substr(0, at))}, std::string{clue}};
    }
  }
  return clue.find_first_not_of("_ ") != nowhere;  // "Name: ___" has no clue
}

void split_row(std::string_view& rest, Row& row, Splitting splitting) {
  const std::size_t past_quotes = row.line.starts_with('"') ? row.line.find('"', 1) : 0;
  const std::size_t first = row.line.find_first_of(separators, past_quotes);
  // A '#' that touches a word begins no comment, so that "c#" never turns into "c".
  const std::size_t comment = row.line.find(" #", past_quotes);
  const bool is_in_prose =
      splitting.is_mostly_typed && first != nowhere && row.line.substr(first).starts_with(", ");
  row.is_typed = splitting.allows_typed && past_quotes == 0 &&
                 split_typed(is_in_prose ? comment : std::min(first, comment), row);
  if (row.is_typed) {
    return;
  }
  row.line = row.line.substr(0, comment < first ? comment : nowhere);
  if (past_quotes > 0 && past_quotes == row.line.size() - 1) {  // the whole row is in quotes
    const std::string_view quoted = std::exchange(row.line, row.line.substr(1, past_quotes - 1));
    split_row(rest, row, splitting);
    row.line = quoted;
    return;
  }
  row.separator = first < row.line.size() ? row.line[first] : ',';
  // A message cannot show a tab, so the header that is advised for a file of tabs has commas.
  if (splitting.separator && row.separator != '\t' &&
      row.line.find(*splitting.separator) != nowhere) {
    row.separator = *splitting.separator;
  }
  split_csv(rest, row);
}

/// A spreadsheet puts quotes round a comment that has a comma. Any other cell in quotes is text.
void drop_comment(Row& row, std::size_t from) {
  if (row.line.starts_with("\"#") && is_comment(row.line.substr(1))) {
    row.is_comment = is_lone(row) || row.line.find('"', 1) == row.line.size() - 1;
  } else if (from < row.cells.size() && !row.is_typed && !text::contains(row.line, "\"#")) {
    const auto begins_one = [](const std::string& cell) {
      return cell == "#" || cell.starts_with("# ");
    };
    const auto start = row.cells.begin() + static_cast<std::ptrdiff_t>(from);
    row.cells.erase(std::find_if(start, row.cells.end(), begins_one), row.cells.end());
  }
}

}  // namespace

bool take_row(std::string_view& rest, Row& row, Splitting splitting) {
  row.follows_blank = row.follows_blank && row.is_comment;
  while (!rest.empty()) {
    const std::string_view whole = text::take_until(rest, '\n');
    row.line = text::trim(whole);
    row.first_line = ++row.last_line;
    row.follows_blank = row.follows_blank || row.line.empty();
    row.is_comment = is_comment(row.line);
    const bool is_excels_hint = row.first_line == 1 && text::lower(row.line.substr(0, 4)) == "sep=";
    if (is_excels_hint || row.line.empty() ||
        (row.is_comment && row.line.find_first_of(separators) == nowhere)) {
      continue;
    }
    if (whole.starts_with('\t') &&
        (splitting.separator == '\t' || text::contains(row.line, "\t"))) {
      row.line = whole;  // its first cell is empty
    }
    std::string_view nothing;  // a quote in a comment takes in no more lines
    split_row(row.is_comment ? nothing : rest, row, splitting);
    drop_comment(row, splitting.comments_from);
    if (!std::ranges::all_of(row.cells, &std::string::empty)) {
      row.is_split = row.cells.size() > 1 || whole.ends_with('\t');
      row.below = rest;
      return true;
    }
    row.follows_blank = row.follows_blank || !text::contains(whole, "#");
  }
  return false;
}

std::vector<Row> first_rows(std::string_view content, Splitting splitting, std::size_t count) {
  std::vector<Row> rows;
  for (Row row; rows.size() < count && take_row(content, row, splitting);) {
    if (!row.is_comment) {
      rows.push_back(row);
    }
  }
  return rows;
}

bool for_each_cell(std::string_view row, char separator, Quotes quotes,
                   std::function<void(std::string_view)> take) {
  csv_parser parser{};
  csv_init(&parser, quotes == Quotes::strict ? CSV_STRICT | CSV_STRICT_FINI : 0);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner{&parser, csv_free};
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_quote(&parser, quotes == Quotes::are_text ? '\0' : '"');
  csv_set_blk_size(&parser, row.size() + 2);  // so that its buffer never has to grow
  const auto on_cell = [](void* bytes, std::size_t size, void* taker) {
    (*static_cast<decltype(take)*>(taker))(text::trim({static_cast<const char*>(bytes), size}));
  };
  const std::size_t parsed = csv_parse(&parser, row.data(), row.size(), on_cell, nullptr, &take);
  if (csv_error(&parser) == CSV_ENOMEM) {
    throw std::bad_alloc{};
  }
  return parsed == row.size() && csv_fini(&parser, on_cell, nullptr, &take) == 0;
}

bool is_comment(std::string_view rest) {
  if (!rest.starts_with('#')) {
    return false;
  }
  const std::string_view cell = rest.substr(0, rest.find_first_of(separators));
  const bool is_shouted = std::ranges::any_of(cell, text::is_upper) && word_count(cell) == 1 &&
                          std::ranges::none_of(cell, text::is_lower);
  return !is_shouted || !(cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("#N/"));
}

std::size_t word_count(std::string_view cell) {
  std::size_t count = 1;
  for (std::size_t at = 0; (at = cell.find_first_of(" \n", at)) != nowhere; ++count) {
    at = cell.find_first_not_of(" \n", at);
  }
  return count;
}

bool is_capitalised(std::string_view cell) {
  const std::string_view first = text::first_characters(cell, 1);
  return first.size() == 1 ? text::is_upper(first[0]) : text::composed_lower(first) != first;
}

bool is_text(std::string_view cell) {
  return cell.find_first_not_of("0123456789.,:/%()+- ") != std::string_view::npos;
}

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

std::size_t first_text(const Row& row) {
  auto cell = std::ranges::find_if(row.cells, is_text);
  cell = cell != row.cells.end() ? cell : std::ranges::find_if_not(row.cells, &std::string::empty);
  return static_cast<std::size_t>(cell - row.cells.begin());
}

bool is_lone(const Row& row) {
  return std::ranges::count_if(row.cells, &std::string::empty) + 1 == std::ssize(row.cells);
}

bool is_wide(const Row& row) { return std::ranges::count_if(row.cells, is_text) > 1; }

bool mostly(Rows rows, bool (*has_trait)(const Row&)) {
  return 2 * std::ranges::count_if(rows, has_trait) >= std::ssize(rows);
}

}  // namespace config
