#pragma once

#include <string>

#include "client/hangman/verify/evidence.hpp"

namespace hangman::verify {

struct Report {
  std::string text;
  bool has_failure = false;
};

/// A line for each rule, the notes, and last, where the eye comes to rest, each failure in full.
Report report_on(const Evidence& evidence, bool in_colour);

}  // namespace hangman::verify
