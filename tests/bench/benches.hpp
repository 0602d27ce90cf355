#pragma once

/// Each prints its figures, and its targets with whether they were met.
namespace bench {

// The real server against the floor (server_benches.cpp).
void cpu_per_guess();
void cpu_per_game();
void memory_per_player();
void latency();
void games_per_second();
void word_list_loading();

// A busy server against a quiet one (seating_bench.cpp).
void seating();
void looking();

// The gateway with the real ssh client (gateway_bench.cpp).
void ssh_guests();

// How well the programs play (strength_benches.cpp).
void hangman_bot();
void numlock_hard();

}  // namespace bench
