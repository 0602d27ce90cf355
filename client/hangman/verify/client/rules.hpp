#pragma once

#include <array>

#include "client/hangman/verify/findings.hpp"

namespace hangman::verify::client_rule {

inline constexpr Rule connects{"2.2", "It connects to the host and port that it is given"};
inline constexpr Rule question{"2.2", "It asks before it starts a game"};
inline constexpr Rule decline{"2.2", R"(It ends on "n" to "Ready to start game?")"};
inline constexpr Rule start{"2.2", "The start is an empty message"};
inline constexpr Rule board{"2.5", "Each board is shown"};
inline constexpr Rule misses{"2.5", "The misses are shown"};
inline constexpr Rule prompt{"2.2", "It asks for each guess"};
inline constexpr Rule guess{"2.4", "A guess is 01 and the letter"};
inline constexpr Rule lower_case{"2.2", "A guess is sent in lower case"};
inline constexpr Rule digit{"2.2", R"("5" gets an error, and is not sent)"};
inline constexpr Rule two_letters{"2.2", R"("aa" gets an error, and is not sent)"};
inline constexpr Rule repeat{"2.2", "A repeated letter gets an error, and is not sent"};
inline constexpr Rule messages{"2.3", "Messages are printed, in order"};
inline constexpr Rule last_board{"2.5", "No guess is asked for after the last board"};
inline constexpr Rule win{"2.2", "It ends after a win"};
inline constexpr Rule loss{"2.2", "It ends after a loss"};
inline constexpr Rule overloaded{"2.3", R"(It prints "server-overloaded", and ends)"};
inline constexpr Rule merged{"2.3", "Packets that arrive together are all read"};
inline constexpr Rule split{"2.3", "A packet that arrives byte by byte is read whole"};

/// In the order of the report.
inline constexpr std::array all{connects,    question,   decline,  start,      board,
                                misses,      prompt,     guess,    lower_case, digit,
                                two_letters, repeat,     messages, last_board, win,
                                loss,        overloaded, merged,   split};

}  // namespace hangman::verify::client_rule
