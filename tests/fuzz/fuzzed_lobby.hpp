#pragma once

#include <array>
#include <deque>
#include <utility>

#include "lobby/lobby.hpp"
#include "lobby/text/text.hpp"
#include "tests/fuzz/fuzz.hpp"

/// A lobby whose nine clients take their bytes from the fuzzer's input.
class FuzzedLobby final : public lobby::Transport {
 public:
  explicit FuzzedLobby(bool (*is_well_formed)(std::string_view))
      : is_well_formed_{is_well_formed} {}

  /// The byte FE passes the stream to the next client, who connects if need be. One who is given
  /// nothing hangs up, and FD alone lets 25 seconds pass.
  void play(lobby::Game& game, std::string_view input) {
    std::array<lobby::ConnectionId, 9> clients{};
    lobby::TimePoint now;
    lobby::ConnectionId last_id = 0;
    for (std::size_t turn = 0; !input.empty(); ++turn) {
      lobby::ConnectionId& id = clients.at(turn % clients.size());
      if (lobby.find(id) == nullptr) {
        lobby.connected(id = ++last_id, game, {}, now);
      }
      const std::string_view bytes = text::take_until(input, '\xFE');
      if (bytes.empty()) {
        lobby.lost(std::exchange(id, 0), lobby::Departure::disconnected, now);
      } else if (bytes == "\xFD") {
        lobby.time_passed(now += std::chrono::seconds{25});
      } else {
        lobby.received(id, bytes, now);
      }
      require(lobby.census().players <= lobby.limits().max_clients);
      for (; !jobs_.empty(); jobs_.pop_front()) {
        jobs_.front().work();
        lobby.finished(jobs_.front(), now);
      }
    }
    for (const lobby::ConnectionId id : clients) {
      lobby.lost(id, lobby::Departure::disconnected, now);
    }
    lobby.time_passed(now += lobby::short_drop);        // a slot is held for a key,
    lobby.time_passed(now + lobby::time_to_come_back);  // and then a seat
    require(lobby.census() == lobby::Census{});
  }

  void send(lobby::ConnectionId, std::string_view packet, lobby::Duration) override {
    require(is_well_formed_(packet));
  }
  void close(lobby::ConnectionId, lobby::Departure) override {}
  void offload(lobby::Job job) override { jobs_.push_back(std::move(job)); }
  void report(const lobby::Event& event) override {
    const auto* left = std::get_if<lobby::event::Left>(&event);
    require(left == nullptr || left->reason != lobby::Departure::fault);
  }

  lobby::Lobby lobby{*this,
                     {.max_clients = 8,
                      .partner_timeout = std::chrono::seconds{90},
                      .turn_timeout = std::chrono::seconds{40}},
                     lobby::Random{1}};

 private:
  bool (*is_well_formed_)(std::string_view);
  std::deque<lobby::Job> jobs_;
};
