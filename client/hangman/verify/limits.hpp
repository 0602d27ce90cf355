#pragma once

#include <chrono>
#include <cstddef>

/// What bounds a check, whatever the program does.
namespace hangman::verify::limit {

/// It leaves time to print the report within a minute.
inline constexpr std::chrono::seconds whole_check{55};

/// For whatever a rule demands: a connection, a whole packet, a prompt, a free slot or an end.
inline constexpr std::chrono::seconds patience{3};

/// For what a program would do at once, if it were going to do it at all.
inline constexpr std::chrono::milliseconds moment{500};

/// For what can change no verdict.
inline constexpr std::chrono::milliseconds blink{100};

/// One answer of a server, or all that one run of a client prints or sends. There is room for a
/// program that pads each packet to the size of its buffer.
inline constexpr std::size_t bytes = 65536;

/// For a client to connect or to ask its question. It may have to be compiled first.
inline constexpr std::chrono::seconds start_up{10};

// A server.
inline constexpr std::size_t connections = 200;
inline constexpr std::size_t answer_packets = 20;

// Its games that are played one at a time. They leave enough for the steps that follow.
inline constexpr std::chrono::seconds solo_time{20};
inline constexpr std::size_t solo_connections = 165;

}  // namespace hangman::verify::limit
