#pragma once

#include "client/hangman/verify/findings.hpp"
#include "client/hangman/verify/server/visits.hpp"

namespace hangman::verify {

/// Tries what the specification does not demand, and writes a note on each. A sound server may not
/// survive these, so they come last.
void try_extras(Visits& visits, Findings& findings);

}  // namespace hangman::verify
