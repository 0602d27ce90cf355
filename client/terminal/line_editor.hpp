#pragma once

#include <string>

#include "client/terminal/keys.hpp"

namespace client {

/// Adds a character or a paste to `line`, or rubs out with Backspace, Ctrl-U or Ctrl-W.
void edit_line(std::string& line, const Key& key, std::size_t max_bytes = max_line_bytes);

}  // namespace client
