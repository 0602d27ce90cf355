#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/bench/report.hpp"
#include "tests/bench/subject.hpp"
#include "tests/support/peer.hpp"

namespace bench {

/// The load generator: many players on one thread. It knows every byte that each should get, and
/// throws at the first that differs.
class Crowd : lobby::Pinned {
 public:
  /// Five misses, then the word's letters: the last of these wins.
  static constexpr std::size_t guesses_to_win = 13;

  explicit Crowd(const Subject& subject);

  /// Everyone leaves with a reset, which leaves no port waiting.
  ~Crowd();

  void join(std::size_t solo_games, std::size_t pair_games);

  /// Each game makes `guesses` more, each as soon as the last is answered.
  void play_flat_out(std::size_t guesses);

  /// Each game makes `guesses` more, one every `interval` seconds, evenly spread over the games.
  /// Returns the microseconds from each guess to the first byte of its answer.
  Samples play_paced(std::size_t guesses, double interval);

  /// Adds a client that keeps the server's input full throughout play_paced.
  void add_flooder() { flooder_.emplace(port_); }

 private:
  /// One guess, and what the guesser and any partner get for it.
  struct Exchange {
    std::string guess;
    std::string reply;
    std::string to_partner;
  };

  struct Game;
  struct Player {
    Player(std::uint16_t port, Game& its_game) : peer{port}, game{&its_game} {}

    test::Peer peer;
    Game* game = nullptr;
    std::string_view expected;
    std::optional<Stopwatch> since_guess;
  };

  struct Game {
    std::array<Player*, 2> players{};
    std::size_t guesses = 0;
    int unanswered = 0;
  };

  void seat(Game& game, std::size_t seat, std::string_view start, std::string_view reply);
  void expect(Player& player, std::string_view bytes);
  void guess(Game& game);

  /// Reads what has come. A game whose answers are complete guesses again, up to `guess_limit`.
  void read_replies(int wait_ms, std::size_t guess_limit);
  void read_until_quiet(std::size_t guess_limit = 0);

  std::uint16_t port_;
  bool is_floor_;
  std::string first_board_;
  std::string first_seated_;
  std::vector<Exchange> solo_script_;
  std::vector<Exchange> pair_script_;
  test::Descriptor poller_;
  std::deque<Player> players_;
  std::deque<Game> games_;
  std::size_t unanswered_ = 0;
  Samples latencies_;
  std::optional<test::Peer> flooder_;
};

}  // namespace bench
