#include "config/word_file.hpp"

#include <algorithm>

#include "config/text_file.hpp"
#include "config/word_sieve.hpp"
#include "lobby/text.hpp"

namespace config {
namespace {

bool is_cell_separator(char c) { return c == ',' || c == ';' || c == '\t'; }
bool is_space(char c) { return c == ' '; }

std::string_view unquote(std::string_view cell) {
  const bool quoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
  return quoted ? text::trim(cell.substr(1, cell.size() - 2)) : cell;
}

/// Removes and returns the first cell of `row` that is not empty, with any quotes still on it.
std::string_view take_cell(std::string_view& row, bool (*is_separator)(char)) {
  while (!row.empty()) {
    std::size_t end = 0;
    for (bool quoted = false; end < row.size() && (quoted || !is_separator(row[end])); ++end) {
      quoted = quoted != (row[end] == '"');
    }
    const std::string_view cell = text::trim(row.substr(0, end));
    row.remove_prefix(std::min(row.size(), end + 1));
    if (!unquote(cell).empty()) {
      return cell;
    }
  }
  return {};
}

/// A '#' begins a comment unless it touches a word, so that "c#" never turns into "c".
std::string_view without_comment(std::string_view line) {
  if (line.starts_with('#') || line.starts_with("\"#")) {
    return {};
  }
  for (std::size_t at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
    if (is_space(line[at - 1]) || is_cell_separator(line[at - 1])) {
      return line.substr(0, at);
    }
  }
  return line;
}

/// Steps through the lines that hold something.
class Rows {
 public:
  explicit Rows(std::string_view content) : rest_{content} {}

  /// Empty at the end.
  std::string_view next() {
    while (!rest_.empty()) {
      line_number_ = lines_taken_ + 1;
      const std::string_view row = without_comment(text::trim(take_row()));
      const bool names_separator = line_number_ == 1 && row.starts_with("sep=");  // Excel's hint
      if (std::string_view cells = row;
          !names_separator && !take_cell(cells, is_cell_separator).empty()) {
        return row;
      }
    }
    return {};
  }

  std::size_t line_number() const { return line_number_; }

 private:
  /// A line, or several if a spreadsheet has put line breaks inside the quotes of a cell.
  std::string_view take_row() {
    const std::size_t closing =
        rest_.starts_with('"') ? rest_.find('"', 1) : std::string_view::npos;
    const bool ends_a_cell = closing != std::string_view::npos &&
                             (closing + 1 == rest_.size() || !text::is_letter(rest_[closing + 1]));
    const std::string_view row = rest_.substr(0, rest_.find('\n', ends_a_cell ? closing : 0));
    rest_.remove_prefix(std::min(rest_.size(), row.size() + 1));
    lines_taken_ += 1 + static_cast<std::size_t>(std::count(row.begin(), row.end(), '\n'));
    return row;
  }

  std::string_view rest_;
  std::size_t lines_taken_ = 0;
  std::size_t line_number_ = 0;
};

Words sift_single_row(std::string_view row, std::string_view source, WordLengths lengths) {
  // Spaces separate words only where nothing else does: "ice cream, tea" has two entries.
  const bool has_cells = std::any_of(row.begin(), row.end(), is_cell_separator);
  const auto is_separator = has_cells ? is_cell_separator : is_space;
  WordSieve sieve{lengths, "entry"};
  std::size_t number = 0;
  for (auto cell = take_cell(row, is_separator); !cell.empty();
       cell = take_cell(row, is_separator)) {
    sieve.add(unquote(cell), ++number);
  }
  return sieve.finish(source);
}

}  // namespace

Words read_word_file(const std::string& path, WordLengths lengths) {
  return parse_word_file(read_file(path, max_word_file_mebibytes), path, lengths);
}

Words parse_word_file(std::string_view bytes, std::string_view source, WordLengths lengths) {
  const std::string content = text::lower(decode_text(bytes, source));
  Rows ahead{content};
  if (const std::string_view first = ahead.next(); ahead.next().empty()) {
    return sift_single_row(first, source, lengths);
  }
  WordSieve sieve{lengths, "line"};
  Rows rows{content};
  for (std::string_view row = rows.next(); !row.empty(); row = rows.next()) {
    const std::string_view cell = take_cell(row, is_cell_separator);
    if (take_cell(row, is_cell_separator).empty()) {
      sieve.add(unquote(cell), rows.line_number());
    } else {
      sieve.skip_row_of_several_cells(rows.line_number());
    }
  }
  return sieve.finish(source);
}

Words sift_words(const std::vector<std::string>& entries, std::string_view source,
                 WordLengths lengths) {
  std::vector<std::string> cleaned;
  cleaned.reserve(entries.size());
  for (const std::string& entry : entries) {
    cleaned.push_back(text::lower(text::trim(entry)));
  }
  WordSieve sieve{lengths, "entry"};
  for (std::size_t i = 0; i < cleaned.size(); ++i) {
    sieve.add(cleaned[i], i + 1);
  }
  return sieve.finish(source);
}

}  // namespace config
