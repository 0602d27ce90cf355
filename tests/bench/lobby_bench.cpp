#include <fmt/core.h>

#include <array>

#include "lobby/hangman/game.hpp"
#include "lobby/lobby.hpp"
#include "tests/bench/benches.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/hangman_bytes.hpp"

namespace bench {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::string_view, 4> operations{"join", "pair", "time out", "leave"};

/// A lobby at a steady size, with the oldest players always the ones to go, so that their memory
/// is as cold as it would be in life.
class Churn final : public lobby::Transport {
 public:
  explicit Churn(std::size_t players) {
    for (std::size_t i = 0; i < players / (2 * batch); ++i) {
      arrive();
    }
  }

  /// Nanoseconds for each of the operations, for one player.
  std::array<double, 4> measure() {
    constexpr std::size_t cycles = 300;
    seconds_ = {};
    const std::size_t players = lobby_.census().players;
    for (std::size_t i = 0; i < cycles; ++i) {
      depart();
      arrive();
    }
    if (lobby_.census().players != players) {
      throw std::runtime_error{"the lobby did not keep its size"};
    }
    for (double& total : seconds_) {
      total *= 1e9 / (cycles * batch);
    }
    return seconds_;
  }

  void send(lobby::ConnectionId, std::string_view, lobby::Duration) override {}
  void close(lobby::ConnectionId) override {}
  void report(const lobby::Event&) override {}
  void offload(lobby::Job) override {}

 private:
  static constexpr std::size_t batch = 150;

  static std::shared_ptr<hangman::Rules> rules() {
    auto result = std::make_shared<hangman::Rules>();
    result->lists.push_back({"default", {}});
    result->lists[0].words.add("keyboard");
    return result;
  }

  template <typename Action>
  void timed(std::size_t operation, const Action& action) {
    const Stopwatch stopwatch;
    action();
    seconds_.at(operation) += stopwatch.seconds();
  }

  void join(std::string_view start) {
    lobby_.connected(++newest_, game_, {}, now_);
    lobby_.received(newest_, start, now_);
  }

  /// A batch of solo players, then a batch in rooms.
  void arrive() {
    std::vector<std::string> starts;
    while (starts.size() < batch) {
      starts.push_back(test::message(fmt::format("2 room={}", (newest_ + starts.size()) / 2)));
    }
    now_ += 1ms;
    timed(0, [&] {
      for (std::size_t i = 0; i < batch; ++i) {
        join(test::zero);
      }
    });
    timed(1, [&] {
      for (const std::string& start : starts) {
        join(start);
      }
    });
  }

  /// The oldest pairs leave, and the oldest solo players time out.
  void depart() {
    timed(3, [&] {
      for (std::size_t i = 1; i <= batch; ++i) {
        lobby_.lost(gone_ + batch + i, lobby::Departure::disconnected, now_);
      }
    });
    gone_ += 2 * batch;
    // Only this call sees the later time, so the others' deadlines stay in order.
    timed(2, [&] { lobby_.time_passed(*lobby_.next_deadline()); });
  }

  lobby::Lobby lobby_{*this, {.max_clients = 20'000}, lobby::Random{1}};
  hangman::Game game_{lobby_, rules()};
  lobby::TimePoint now_;
  lobby::ConnectionId newest_ = 0;
  lobby::ConnectionId gone_ = 0;
  std::array<double, 4> seconds_{};
};

}  // namespace

void lobby_scaling() {
  heading("The lobby alone: nanoseconds for a player at 1,500 and at 15,000, and their ratio");
  std::array<Samples, 4> small;
  std::array<Samples, 4> large;
  for (int round = 0; round < 15; ++round) {
    const auto at_small = Churn{1500}.measure();
    const auto at_large = Churn{15'000}.measure();
    for (std::size_t i = 0; i < operations.size(); ++i) {
      small.at(i).push_back(at_small.at(i));
      large.at(i).push_back(at_large.at(i));
    }
  }
  for (std::size_t i = 0; i < operations.size(); ++i) {
    const Samples growth = ratios(large.at(i), small.at(i));
    target(fmt::format("{}: {:.0f} and {:.0f}", operations.at(i), median(small.at(i)),
                       median(large.at(i))),
           with_spread(growth, 2), "1.20", median(growth) < 1.2);
  }
}

}  // namespace bench
