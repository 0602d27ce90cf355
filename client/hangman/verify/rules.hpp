#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/evidence.hpp"

namespace hangman::verify {

/// A rule is kept if it has neither a fault nor a reason why it was not checked.
struct Verdict {
  Rule rule;
  std::string_view section;  // of the specification
  std::string_view demand;
  std::optional<Fault> fault;
  std::string why_not_checked;
};

/// One for each rule, in the order of the report.
std::vector<Verdict> verdicts_on(const Evidence& evidence);

/// On the server's habits that the specification allows, or does not speak of.
std::vector<std::string> notes_on(const Evidence& evidence);

}  // namespace hangman::verify
