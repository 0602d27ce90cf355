#include "client/hangman/screen/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>

#include "client/terminal/columns.hpp"
#include "lobby/text/text.hpp"

namespace hangman {
namespace {

int pages_for(int rows, int rows_in_a_page) { return (rows + rows_in_a_page - 1) / rows_in_a_page; }

}  // namespace

void Sheet::add(const StyledLine& line, int indent) {
  const std::vector<std::string_view> parts = client::wrap(line.text, width_);
  const std::string_view first = parts.empty() ? "" : parts.front();
  rows_.push_back({{std::string{first}, line.style}});
  indent = std::min(indent, width_ / 2);
  for (const std::string_view part : client::wrap(
           text::trim(std::string_view{line.text}.substr(first.size())), width_ - indent)) {
    rows_.push_back({{}, {std::string{part}, line.style}, indent});
  }
}

void Sheet::add_list(const std::vector<StyledLine>& lines) {
  constexpr int gap = 2;
  const std::size_t half = (lines.size() + 1) / 2;
  int left = 0;
  int right = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    int& widest = index < half ? left : right;
    widest = std::max(widest, client::width_of(lines[index].text));
  }
  if (lines.size() < 4 || left + gap + right > width_) {
    std::ranges::for_each(lines, [this](const StyledLine& line) { add(line); });
    return;
  }
  const int column = std::clamp(full_columns / 2, left + gap, width_ - right);
  for (std::size_t index = 0; index < half; ++index) {
    const bool has_right = half + index < lines.size();
    rows_.push_back({lines[index], has_right ? lines[half + index] : StyledLine{}, column});
  }
}

int Sheet::draw(client::Canvas& canvas, client::Position at, int end, Paging& paging) const {
  const bool fits = height() <= end - at.row;
  const int shown = fits ? height() : std::max(end - at.row - 1, 1);
  paging.last = fits ? 0 : pages_for(height(), shown) - 1;
  const int page = std::clamp(paging.page, 0, paging.last);
  for (int index = page * shown; index < (page + 1) * shown; ++index, ++at.row) {
    if (index < height()) {
      const Row& row = rows_[static_cast<std::size_t>(index)];
      canvas.put(at, row.left.text, row.left.style);
      canvas.put({at.row, at.column + row.right_column}, row.right.text, row.right.style);
    }
  }
  if (!fits && at.row < end) {
    canvas.put({at.row++, at.column},
               fmt::format("Page {} of {}{}{}", page + 1, paging.last + 1,
                           page < paging.last ? "   PageDown: more" : "",
                           page > 0 ? "   PageUp: back" : ""),
               client::Style::fresh);
  }
  return at.row;
}

std::vector<StyledLine> wrap_log(const std::deque<StyledLine>& log, int width) {
  std::vector<StyledLine> rows;
  for (const StyledLine& line : log) {
    // Later rows are indented, so that the end of a chat line cannot pass for the game's words.
    std::string indent;
    for (const std::string_view part : client::wrap(line.text, width - 2)) {
      rows.push_back({indent.append(part), line.style});
      indent = "  ";
    }
  }
  return rows;
}

void draw_log(client::Canvas& canvas, client::Position at, int end,
              const std::vector<StyledLine>& rows, bool is_ruled, Paging& paging) {
  const auto count = static_cast<int>(rows.size());
  const bool has_rule = end - at.row > 1 && (is_ruled || count > end - at.row);
  const int shown = std::min(end - at.row - (has_rule ? 1 : 0), count);
  paging.first = shown > 0 ? 1 - pages_for(count, shown) : 0;
  const int page = std::clamp(paging.page, paging.first, 0);
  if (has_rule) {
    const int right = canvas.columns() - margin(canvas);
    for (int column = at.column; column < right; ++column) {
      canvas.put({at.row, column}, "─", client::Style::faint);
    }
    const bool is_older_next =
        page > paging.first && paging.page <= 0;  // or else a sheet's page is
    const std::string keys = fmt::format("{}{}", is_older_next ? " PageUp: older " : "",
                                         page < 0 ? " PageDown: newer " : "");
    canvas.put({at.row++, std::max(right - 2 - client::width_of(keys), at.column)}, keys,
               page < 0 ? client::Style::fresh : client::Style::faint);
  }
  const int first = std::max(count + (page - 1) * shown, 0);
  for (int index = first; index < first + shown; ++index) {
    const StyledLine& row = rows[static_cast<std::size_t>(index)];
    canvas.put({at.row++, at.column}, row.text, row.style);
  }
}

}  // namespace hangman
