#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "lobby/lobby.hpp"

namespace test {

using Id = lobby::ConnectionId;
using Lines = std::vector<std::string>;

class MockTransport : public lobby::Transport {
 public:
  MockTransport();
  ~MockTransport() override;

  MOCK_METHOD(void, send, (Id, std::string_view, lobby::Duration), (override));
  MOCK_METHOD(void, close, (Id, lobby::Departure), (override));
  MOCK_METHOD(void, report, (const lobby::Event&), (override));
  MOCK_METHOD(void, offload, (lobby::Job), (override));
};

/// Stands in a transcript where the connection was closed.
inline const std::string closed = "<closed>";

/// A lobby on a mocked transport and a fake clock, with all that it does written down.
class TestLobby {
 public:
  explicit TestLobby(const lobby::Limits& limits, std::uint64_t seed = 1);

  Id connect(lobby::Game& game, unsigned char address = 1);
  void receive(Id id, std::string_view bytes) { lobby.received(id, bytes, now); }
  void disconnect(Id id) { lobby.lost(id, lobby::Departure::disconnected, now); }
  void pass(lobby::Duration time) { lobby.time_passed(now += time); }

  /// Runs the oldest job that is waiting. False if there is none.
  bool finish_job();

  /// What `id` was sent since the last call, packet by packet, and `closed` if it was closed.
  Lines take_sent(Id id) { return std::exchange(sent_[id], {}); }

  /// The log's lines since the last call.
  Lines take_log() { return std::exchange(log_, {}); }

  testing::NiceMock<MockTransport> transport;
  lobby::Lobby lobby;
  lobby::TimePoint now;

 private:
  Id last_id_ = 0;
  std::map<Id, Lines> sent_;
  Lines log_;
  std::deque<lobby::Job> jobs_;
};

}  // namespace test
