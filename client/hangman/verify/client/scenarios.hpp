#pragma once

#include <string>

#include "client/hangman/verify/findings.hpp"

namespace hangman::verify {

/// Runs `command` once for each scenario, so that no fault hides another. Throws std::system_error.
Findings examine_client(const std::string& command, const Progress& progress);

}  // namespace hangman::verify
