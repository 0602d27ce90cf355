#pragma once

#include <string>

#include "client/hangman/verify/findings.hpp"

namespace hangman::verify {

/// A line for each rule, the notes and warnings, and last, where the eye comes to rest, each
/// failure in full.
std::string report_on(const Findings& findings, bool in_colour);

}  // namespace hangman::verify
