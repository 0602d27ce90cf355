#include "client/offline/own_lobby.hpp"

#include <chrono>
#include <deque>
#include <string>
#include <string_view>
#include <utility>

#include "client/net/event_loop.hpp"
#include "config/system/program.hpp"
#include "lobby/lobby.hpp"

namespace client {
namespace {

/// A lobby with one player, who reaches it by function calls instead of a socket.
class OwnLobby final : public lobby::Transport {
 public:
  explicit OwnLobby(const GameFactory& make_game) : game_{make_game(lobby_)} {
    lobby_.connected(only_player, *game_, {}, Clock::now());
  }

  /// Gives the lobby the player's bytes, and returns its whole answer. Slow jobs run here too,
  /// since there is no other player for them to hold up.
  std::string exchange(std::string_view bytes) {
    lobby_.received(only_player, bytes, Clock::now());
    for (; !jobs_.empty(); jobs_.pop_front()) {
      jobs_.front().work();
      lobby_.finished(jobs_.front(), Clock::now());
    }
    return std::exchange(answer_, {});
  }

  bool has_closed() const { return lobby_.is_empty(); }

  void send(lobby::ConnectionId, std::string_view packet, lobby::Duration) override {
    answer_ += packet;
  }
  void close(lobby::ConnectionId, lobby::Departure) override {}
  void report(const lobby::Event&) override {}
  void offload(lobby::Job job) override { jobs_.push_back(std::move(job)); }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr lobby::ConnectionId only_player = 1;

  std::string answer_;
  std::deque<lobby::Job> jobs_;
  lobby::Lobby lobby_{*this,
                      {.start_timeout = {}, .partner_timeout = {}, .turn_timeout = {}},
                      lobby::Random{config::seed_from_system()}};
  std::unique_ptr<lobby::Game> game_;
};

class OwnLobbyConnection final : public Connection {
 public:
  OwnLobbyConnection(const GameFactory& make_game, Dialogue& dialogue, OnChange on_change)
      : lobby_{make_game}, dialogue_{dialogue}, on_change_{std::move(on_change)} {
    exchange_soon();
  }

  bool has_opened() const override { return true; }

  void flush() override {
    unsent_ += dialogue_.take_output();
    if (!unsent_.empty()) {
      exchange_soon();
    }
  }

 private:
  /// The answer comes from the event loop, as a server's would, and never from inside a view's
  /// own call.
  void exchange_soon() {
    soon_.start({}, [this] {
      dialogue_.receive(lobby_.exchange(std::exchange(unsent_, {}) + dialogue_.take_output()));
      if (lobby_.has_closed()) {
        dialogue_.server_closed();
      }
      flush();
      OnChange{on_change_}();  // a copy, since the view may destroy this connection
    });
  }

  OwnLobby lobby_;
  Dialogue& dialogue_;
  OnChange on_change_;
  std::string unsent_;
  Timer soon_;
};

}  // namespace

ConnectionFactory connect_to_own_lobby(GameFactory make_game) {
  return [make_game = std::move(make_game)](Dialogue& dialogue, Connection::OnChange on_change) {
    return std::make_unique<OwnLobbyConnection>(make_game, dialogue, std::move(on_change));
  };
}

}  // namespace client
