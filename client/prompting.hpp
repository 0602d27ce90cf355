#pragma once

#include <optional>
#include <string>

#include "client/console.hpp"
#include "client/link.hpp"

namespace client {

/// Waits for something to happen while a prompt is open. Throws if it can never be answered.
void wait_at_prompt(Link& link, Console& console);

/// True for "y" or "yes" and false for "n" or "no", in any case and with any spaces around.
std::optional<bool> parse_yes_no(std::string_view answer);

inline constexpr std::string_view yes_no_complaint = "Error! Please answer y or n.";

}  // namespace client
