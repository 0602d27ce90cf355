#pragma once

#include <string>
#include <vector>

#include "lobby/hangman/overview.hpp"

/// The lobby in words, for its page and for --who.
namespace hangman {

/// The slots, and what is only counted.
std::string overview_headline(const Overview& overview);

/// A row for each table, with its columns lined up.
std::vector<std::string> table_rows(const Overview& overview);

/// What there is to say below those rows. It may be empty.
std::string overview_footnote(const Overview& overview);

}  // namespace hangman
