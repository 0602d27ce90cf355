#pragma once

#include <string_view>

/// Why a player of either game may be refused. A client may act on these.
namespace text {

inline constexpr std::string_view no_slot_for_partner =
    "No slot would be left for your partner. Play alone, or try later.";

inline constexpr std::string_view shutting_down = "The server is shutting down.";

}  // namespace text
