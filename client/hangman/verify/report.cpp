#include "client/hangman/verify/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "lobby/text/text.hpp"

namespace hangman::verify {
namespace {

constexpr std::size_t page_columns = 79;
constexpr std::size_t label_columns = 13;

// Select Graphic Rendition codes.
constexpr std::string_view no_style;
constexpr std::string_view bold_red = "1;31";
constexpr std::string_view green_ink = "32";
constexpr std::string_view yellow_ink = "33";

/// Text in two columns: a short label, and a paragraph beside it.
class Sheet {
 public:
  explicit Sheet(bool in_colour) : in_colour_{in_colour} {}

  void add(std::string_view label, std::string_view words, std::string_view style = no_style) {
    const std::string plain = text::make_plain(words);  // some of it is the checked program's
    std::string_view paragraph = plain;
    text += in_colour_ && !style.empty() ? fmt::format("\x1b[{}m{}\x1b[m", style, label)
                                         : std::string{label};
    text.append(label_columns - label.size(), ' ');
    for (constexpr std::size_t room = page_columns - label_columns; paragraph.size() > room;) {
      const std::size_t space = std::min(paragraph.rfind(' ', room), paragraph.find(' ', room));
      if (space == std::string_view::npos) {
        break;
      }
      text += fmt::format("{}\n{:{}}", paragraph.substr(0, space), "", label_columns);
      paragraph.remove_prefix(space + 1);
    }
    text += fmt::format("{}\n", paragraph);
  }

  std::string text;

 private:
  bool in_colour_;
};

std::string title_of(const Rule& rule) { return fmt::format("{}  {}", rule.section, rule.demand); }

void add_failure(const Verdict& verdict, Sheet& sheet) {
  sheet.text += "\n";
  sheet.add("FAIL", title_of(verdict.rule), bold_red);
  std::string_view last_label;
  for (const Line& line : verdict.failure.account) {
    sheet.add(line.label == last_label ? "" : "  " + line.label, line.text);
    last_label = line.label;
  }
  sheet.add("  Expected", verdict.failure.expected);
  if (!verdict.failure.likely.empty()) {
    sheet.add("  Likely", verdict.failure.likely);
  }
}

}  // namespace

std::string report_on(const Findings& findings, bool in_colour) {
  Sheet sheet{in_colour};
  std::size_t failed = 0;
  std::size_t unchecked = 0;
  for (const Verdict& verdict : findings.verdicts) {
    const std::string title = title_of(verdict.rule);
    if (verdict.has_failed) {
      ++failed;
      sheet.add("FAIL", title, bold_red);
    } else if (verdict.was_tried) {
      sheet.add("ok", title, green_ink);
    } else {
      ++unchecked;
      const std::string& why = verdict.why_not_tried;
      sheet.add("not checked", why.empty() ? title : fmt::format("{} ({})", title, why),
                yellow_ink);
    }
  }
  sheet.text += findings.notes.empty() && findings.warnings.empty() ? "" : "\n";
  for (const std::string& note : findings.notes) {
    sheet.add("note", note);
  }
  for (const std::string& warning : findings.warnings) {
    sheet.add("warning", warning, yellow_ink);
  }
  for (const Verdict& verdict : findings.verdicts) {
    if (verdict.has_failed) {
      add_failure(verdict, sheet);
    }
  }
  sheet.text += "\n";
  if (!findings.why_stopped.empty()) {
    sheet.text += fmt::format("The check stopped early, since {}.\n", findings.why_stopped);
  }
  return sheet.text + fmt::format("{} ok, {} failed, {} not checked, {}.\n",
                                  findings.verdicts.size() - failed - unchecked, failed, unchecked,
                                  text::counted(findings.warnings.size(), "warning", "warnings"));
}

}  // namespace hangman::verify
