#pragma once

#include <chrono>
#include <cstddef>

/// What bounds a check, whatever the server does.
namespace hangman::verify::limit {

inline constexpr std::chrono::seconds whole_check{60};
inline constexpr std::size_t connections = 200;

/// For a connection, for the next byte of an answer, and for a slot to come back.
inline constexpr std::chrono::seconds patience{3};

/// For what a server would send at once, if it were going to send it at all.
inline constexpr std::chrono::milliseconds moment{500};

// One answer. There is room for a server that pads each packet to the size of its buffer.
inline constexpr std::size_t answer_bytes = 65536;
inline constexpr std::size_t answer_packets = 20;

// The games that are played one at a time. They leave enough for the steps that follow.
inline constexpr std::chrono::seconds solo_time{10};
inline constexpr std::size_t solo_connections = 160;

}  // namespace hangman::verify::limit
