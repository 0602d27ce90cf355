#pragma once

#include <string_view>

/// The likely mistake in a client's bytes. It is empty if they fit none that is known.
namespace hangman::verify {

std::string_view slip_in_start(std::string_view bytes);
std::string_view slip_in_guess(std::string_view bytes);

}  // namespace hangman::verify
