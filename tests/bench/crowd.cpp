#include "tests/bench/crowd.hpp"

#include <sys/epoll.h>
#include <sys/socket.h>

#include <span>
#include <stdexcept>

#include "lobby/hangman/host/match.hpp"
#include "tests/support/hangman_bytes.hpp"

namespace bench {
namespace {

using test::message;

const std::string floor_board = test::board("________", "xyz");
const std::string waiting = message("Waiting for other player!");
const std::string second_seated = message("Game Starting!") + message("Waiting on Player 1...");

}  // namespace

Crowd::Crowd(const Subject& subject)
    : port_{subject.port},
      is_floor_{subject.kind == Kind::floor},
      first_board_{test::board(std::string(subject.word.size(), '_'))},
      first_seated_{message("Game Starting!") + message("Your Turn!") + first_board_},
      poller_{epoll_create1(EPOLL_CLOEXEC)} {
  hangman::Match round{{std::string{subject.word}}, hangman::standard_max_misses};
  for (const char letter : "zxqjv" + std::string{short_word}) {
    const std::string guess = message({&letter, 1});
    const bool correct =
        std::get<hangman::event::Guessed>(round.guess({&letter, 1}).front()).correct;
    const std::string verdict = message(correct ? "Correct!" : "Incorrect!");
    std::string board = encode(round.board());
    if (is_floor_) {
      pair_script_.push_back({guess, floor_board, ""});
      board = floor_board;
    } else if (round.over()) {
      board += message("You Win!") + message("Game Over!");
      pair_script_.push_back({guess, verdict + board, board});
    } else {
      const auto* next =
          pair_script_.size() % 2 == 0 ? "Waiting on Player 2..." : "Waiting on Player 1...";
      pair_script_.push_back({guess, verdict + message(next), message("Your Turn!") + board});
    }
    solo_script_.push_back({guess, board, ""});
  }
}

Crowd::~Crowd() {
  for (Player& player : players_) {
    player.peer.reset();
  }
}

void Crowd::seat(Game& game, std::size_t seat, std::string_view start, std::string_view reply) {
  Player& player = players_.emplace_back(port_, game);
  game.players.at(seat) = &player;
  epoll_event event{EPOLLIN | EPOLLET, {.ptr = &player}};
  epoll_ctl(poller_.get(), EPOLL_CTL_ADD, player.peer.descriptor(), &event);
  player.peer.send(start);
  expect(player, is_floor_ ? floor_board : reply);
}

void Crowd::join(std::size_t solo_games, std::size_t pair_games) {
  constexpr std::size_t most_at_once = 100;
  for (std::size_t i = 0; i < solo_games + pair_games; ++i) {
    Game& game = games_.emplace_back();
    if (i < solo_games) {
      seat(game, 0, test::zero, first_board_);
    } else {
      // The next to ask becomes the partner, so the first must be in the queue by then.
      for (seat(game, 0, message("2"), waiting); game.unanswered > 0;) {
        read_replies(10'000, 0);
      }
      expect(*game.players[0], is_floor_ ? std::string_view{} : first_seated_);
      for (seat(game, 1, message("2"), second_seated);
           game.players[1]->expected.size() == second_seated.size();) {
        read_replies(10'000, 0);
      }
    }
    if (i % most_at_once == most_at_once - 1) {
      read_until_quiet();
    }
  }
  read_until_quiet();
}

void Crowd::expect(Player& player, std::string_view bytes) {
  if (!bytes.empty()) {
    player.expected = bytes;
    ++player.game->unanswered;
    ++unanswered_;
  }
}

void Crowd::guess(Game& game) {
  if (game.unanswered > 0) {
    throw std::runtime_error{"a guess was still unanswered when the next was due"};
  }
  const bool pair = game.players[1] != nullptr;
  const std::size_t turn = pair ? game.guesses % 2 : 0;
  const Exchange& exchange = (pair ? pair_script_ : solo_script_).at(game.guesses++);
  Player& guesser = *game.players.at(turn);
  expect(guesser, exchange.reply);
  if (pair) {
    expect(*game.players.at(1 - turn), exchange.to_partner);
  }
  guesser.since_guess.emplace();
  guesser.peer.send(exchange.guess);
}

void Crowd::read_replies(int wait_ms, std::size_t guess_limit) {
  constexpr int most = 128;
  std::array<epoll_event, most> events;  // filled by the kernel
  const int count = epoll_wait(poller_.get(), events.data(), most, wait_ms);
  if (count < 0 || (count == 0 && wait_ms > 0)) {
    throw std::runtime_error{"the server has stopped answering"};
  }
  for (const epoll_event& event : std::span{events.data(), static_cast<std::size_t>(count)}) {
    Player& player = *static_cast<Player*>(event.data.ptr);
    std::array<char, 256> buffer{};
    const auto size = recv(player.peer.descriptor(), buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (size < 0 ? errno == EAGAIN
                 : size == 0 && player.game->guesses == guesses_to_win && player.expected.empty()) {
      continue;
    }
    if (size <= 0 ||
        !player.expected.starts_with({buffer.data(), static_cast<std::size_t>(size)})) {
      throw std::runtime_error{"the server closed a connection, or sent the wrong bytes"};
    }
    if (const auto stopwatch = std::exchange(player.since_guess, std::nullopt)) {
      latencies_.push_back(stopwatch->seconds() * 1e6);
    }
    player.expected.remove_prefix(static_cast<std::size_t>(size));
    if (player.expected.empty()) {
      --unanswered_;
      if (--player.game->unanswered == 0 && player.game->guesses < guess_limit) {
        guess(*player.game);
      }
    }
  }
}

void Crowd::read_until_quiet(std::size_t guess_limit) {
  while (unanswered_ > 0) {
    read_replies(10'000, guess_limit);
  }
}

void Crowd::play_flat_out(std::size_t guesses) {
  const std::size_t limit = games_.front().guesses + guesses;
  for (Game& game : games_) {
    guess(game);
  }
  read_until_quiet(limit);
}

Samples Crowd::play_paced(std::size_t guesses, double interval) {
  const std::size_t total = guesses * games_.size();
  const std::string padding(4096, '\0');
  latencies_.clear();
  latencies_.reserve(total);
  const Stopwatch clock;
  for (std::size_t made = 0; made < total; read_replies(0, 0)) {
    if (clock.seconds() >=
        interval * static_cast<double>(made) / static_cast<double>(games_.size())) {
      if (flooder_) {
        send(flooder_->descriptor(), padding.data(), padding.size(), MSG_DONTWAIT);
      }
      // A stride of a prime mixes solo games and pairs, which joined one after the other.
      guess(games_[made++ * 7919 % games_.size()]);
    }
  }
  read_until_quiet();
  return latencies_;
}

}  // namespace bench
