#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "client/hangman/verify/server/network.hpp"
#include "lobby/hangman/packets.hpp"
#include "lobby/random.hpp"

namespace test {

/// Ways in which a small server differs from the plainest one. Some are mistakes.
enum class Quirk : std::uint8_t {
  // The start
  board_before_start,
  ignores_empty_start,
  wants_a_yes,
  reads_start_in_accept_loop,
  unmasked_word,
  keeps_last_games_misses,
  pairs_players,
  // Guesses
  takes_length_for_letter,
  takes_zero_for_a_guess,
  one_read_is_one_guess,
  first_place_only,
  forgets_found_letters,
  every_guess_is_a_miss,
  miss_for_each_letter,
  keeps_only_last_miss,
  stale_board,
  new_word_for_each_guess,
  counts_right_guesses,
  says_correct,
  floods,
  // The end
  no_final_board,
  reveals_in_message,
  reveals_on_board,
  wins_one_letter_early,
  never_wins,
  never_wins_with_a_letter_twice,
  never_closes,
  pauses_before_game_over,
  wants_receipts,
  // Slots
  one_at_a_time,
  shared_board,
  exits_after_a_game,
  exits_after_refusing,
  refuses_after_start,
  leaves_refused_open,
  counts_the_refused,
  keeps_slot_after_win,
  keeps_slot_after_loss,
  keeps_slot_of_vanished,
  // Words and bytes
  seeds_from_clock,
  sends_byte_by_byte,
  trickles_zeros,
};

struct ServerDesign {
  std::set<Quirk> quirks{};

  /// Uncommon, so that the checker has to learn them.
  std::vector<std::string> words{"fox",    "gym",    "wax",     "jazz",    "lynx",
                                 "quiz",   "fjord",  "waltz",   "puppy",   "zephyr",
                                 "squawk", "jockey", "buzzard", "jukebox", "squabble"};
  std::size_t max_misses = 6;
  std::size_t slots = 3;
  std::function<std::string(hangman::Board)> board = [](const hangman::Board& shown) {
    return hangman::encode(shown);
  };
  std::function<std::string(std::string)> message = hangman::encode_message;
  std::string greeting{};
  std::string before_each_board{};
  std::string after_each_board{};
  std::vector<std::string> win{"You Win!", "Game Over!"};
  std::vector<std::string> loss{"You Lose :(", "Game Over!"};
  std::string refusal = hangman::encode_message("server-overloaded");
  std::chrono::milliseconds gap{1};  // before each packet; with none, an answer comes in one read
  std::chrono::milliseconds slot_delay{0};
  bool exits_when_a_player_leaves = false;
};

/// A student's server and a clock, in memory. Waiting only moves that clock.
class SmallServer final : public hangman::verify::Network {
 public:
  SmallServer(ServerDesign design, std::uint64_t seed);

  std::unique_ptr<hangman::verify::Socket> connect(lobby::TimePoint deadline) override;
  lobby::TimePoint now() override { return now_; }
  void pause(lobby::Duration time) override { now_ += time; }

  std::size_t connections = 0;
  std::size_t most_open = 0;

 private:
  class Client;

  bool has(Quirk quirk) const { return design_.quirks.contains(quirk); }
  std::string draw_word();

  ServerDesign design_;
  std::uint64_t seed_;
  lobby::Random random_;
  lobby::TimePoint now_;
  std::size_t open_ = 0;
  std::size_t taken_ = 0;
  std::vector<lobby::TimePoint> releases_;  // of slots whose games have ended
  hangman::Board last_board_;
  std::vector<Client*> clients_;  // in the order of their coming
  bool has_exited_ = false;
  bool has_waiting_player_ = false;
};

}  // namespace test
