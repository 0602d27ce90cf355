#include "config/reader/rows.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "lobby/text/text.hpp"

namespace config {
namespace {

/// A '#' begins a comment unless it touches a word, so that "c#" never turns into "c".
std::string_view without_comment(std::string_view line) {
  if (line.starts_with('#') || line.starts_with("\"#")) {
    return {};
  }
  const std::size_t comment = line.find(" #");
  return comment < line.find_first_of(cell_separators) ? line.substr(0, comment) : line;
}

}  // namespace

char first_separator(std::string_view line) {
  const std::size_t quoted = line.starts_with('"') ? line.find('"', 1) : 0;
  const std::size_t found = line.find_first_of(cell_separators, quoted);
  return found == std::string_view::npos ? ',' : line[found];
}

Rows::Rows(std::string_view content) : rest_{content} { csv_init(&parser_, 0); }

void Rows::on_cell(void* bytes, std::size_t size, void* rows) {
  Rows& self = *static_cast<Rows*>(rows);
  std::string cell{text::trim({static_cast<const char*>(bytes), size})};
  if (std::exchange(self.quote_is_stray_, false)) {
    cell.insert(0, 1, '"');
  }
  if (self.take_) {
    self.take_(cell);
  } else if (self.cells_.size() < (cell.empty() ? max_cells / 2 : max_cells)) {
    self.cells_.push_back(std::move(cell));
  }
}

std::string_view Rows::take_line() {
  ++lines_taken_;
  return text::take_until(rest_, '\n');
}

bool Rows::next() {
  while (!rest_.empty()) {
    line_ = without_comment(text::trim(take_line()));
    line_number_ = lines_taken_;
    const bool is_excels_hint = line_number_ == 1 && text::lower(line_.substr(0, 4)) == "sep=";
    if (!line_.empty() && !is_excels_hint) {
      parse_row();
      const auto is_filled = [](const std::string& cell) {
        return cell.find_first_not_of(cell_separators) != std::string::npos;
      };
      if (std::ranges::any_of(cells_, is_filled)) {
        return true;
      }
    }
  }
  return false;
}

void Rows::parse_row() {
  cells_.clear();
  row_ended_ = false;
  csv_set_delim(&parser_, static_cast<unsigned char>(separator_.value_or(first_separator(line_))));
  feed(line_);
  // A quote is open. It holds a line break only if the next quote could close it: a stray one
  // must not swallow the words below.
  while (!row_ended_) {
    const std::size_t quote = rest_.find('"');
    if (quote == std::string_view::npos ||
        (quote + 1 < rest_.size() && text::is_letter(rest_[quote + 1]))) {
      quote_is_stray_ = true;
      csv_fini(&parser_, on_cell, nullptr, this);
      return;
    }
    for (const char* closing = &rest_[quote]; rest_.data() <= closing;) {
      feed(take_line());
    }
  }
}

void Rows::feed(std::string_view line) {
  const auto on_row = [](int, void* self) { static_cast<Rows*>(self)->row_ended_ = true; };
  // The library's buffer grows by this much at a time.
  csv_set_blk_size(&parser_, std::max(csv_get_buffer_size(&parser_), line.size() + 2));
  for (const std::string_view part : {line, std::string_view{"\n"}}) {
    if (csv_parse(&parser_, part.data(), part.size(), on_cell, on_row, this) < part.size()) {
      throw std::bad_alloc{};
    }
  }
}

}  // namespace config
