#include "client/hangman/verify/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "client/hangman/verify/rules.hpp"
#include "lobby/hangman/trace.hpp"

namespace hangman::verify {
namespace {

constexpr std::size_t page_columns = 79;
constexpr std::size_t label_columns = 13;
constexpr std::size_t most_packets_shown = 8;

// Select Graphic Rendition codes.
constexpr std::string_view no_style;
constexpr std::string_view bold_red = "1;31";
constexpr std::string_view green_ink = "32";
constexpr std::string_view yellow_ink = "33";

/// Text in two columns: a short label, and a paragraph beside it.
class Sheet {
 public:
  explicit Sheet(bool in_colour) : in_colour_{in_colour} {}

  void add(std::string_view label, std::string_view paragraph, std::string_view style = no_style) {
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

std::vector<std::string> what_came(const Exchange& exchange) {
  std::vector<std::string> lines = exchange.lines;
  if (lines.size() > most_packets_shown) {
    lines.resize(most_packets_shown);
    lines.emplace_back("and more");
  }
  if (lines.empty() && !exchange.bytes.empty()) {
    lines.push_back(trace::hex(exchange.bytes, 12));
  }
  const std::string_view then = lines.empty() ? "" : "then ";
  if (exchange.stop == Stop::closed) {
    lines.push_back(fmt::format("{}a close", then));
  } else if (exchange.stop == Stop::silence) {
    lines.push_back(fmt::format("{}nothing for {} s", then, limit::patience.count()));
  }
  return lines;
}

void add_failure(const Verdict& verdict, Sheet& sheet) {
  const Fault& fault = *verdict.fault;
  sheet.text += "\n";
  sheet.add("FAIL", fmt::format("{}  {}", verdict.section, verdict.demand), bold_red);
  if (fault.before) {
    sheet.add("  Before", fmt::format(R"(board "{}", misses "{}")", fault.before->pattern,
                                      fault.before->misses));
  }
  const std::string& sent = fault.exchange.sent;
  sheet.add("  Sent", sent.empty() ? "nothing yet, on a new connection" : trace::packet(sent));
  std::string_view label = "  Came";
  for (const std::string& line : what_came(fault.exchange)) {
    sheet.add(label, line);
    label = "";
  }
  sheet.add("  Expected", fault.expected);
  sheet.add("  Likely", fault.likely);
}

}  // namespace

Report report_on(const Evidence& evidence, bool in_colour) {
  const std::vector<Verdict> verdicts = verdicts_on(evidence);
  Sheet sheet{in_colour};
  std::size_t failed = 0;
  std::size_t unchecked = 0;
  for (const Verdict& verdict : verdicts) {
    const std::string rule = fmt::format("{}  {}", verdict.section, verdict.demand);
    if (verdict.fault) {
      ++failed;
      sheet.add("FAIL", rule, bold_red);
    } else if (!verdict.why_not_checked.empty()) {
      ++unchecked;
      sheet.add("not checked", fmt::format("{} ({})", rule, verdict.why_not_checked), yellow_ink);
    } else {
      sheet.add("ok", rule, green_ink);
    }
  }
  const std::vector<std::string> notes = notes_on(evidence);
  sheet.text += notes.empty() ? "" : "\n";
  for (const std::string& note : notes) {
    sheet.add("note", note);
  }
  for (const Verdict& verdict : verdicts) {
    if (verdict.fault) {
      add_failure(verdict, sheet);
    }
  }
  sheet.text += fmt::format("\n{} ok, {} failed, {} not checked.\n",
                            verdicts.size() - failed - unchecked, failed, unchecked);
  if (evidence.fault) {
    sheet.text += "The check stopped early. Mend the fault, restart the server and check again.\n";
  } else if (!evidence.limit_reached.empty()) {
    sheet.text +=
        fmt::format("It stopped when {}. Is the server very slow?\n", evidence.limit_reached);
  }
  return {sheet.text, failed > 0};
}

}  // namespace hangman::verify
