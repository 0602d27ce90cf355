#pragma once

#include "client/hangman/verify/visits.hpp"

namespace hangman::verify {

/// Tries what the specification does not demand, and writes a note on each. A sound server may not
/// survive these, so they come last.
void try_extras(Visits& visits);

}  // namespace hangman::verify
