#include "tests/support/lobby_fixture.hpp"

#include "server/event_log.hpp"

namespace test {

MockTransport::MockTransport() = default;
MockTransport::~MockTransport() = default;

TestLobby::TestLobby(const lobby::Limits& limits, std::uint64_t seed)
    : lobby{transport, limits, lobby::Random{seed}} {
  ON_CALL(transport, send).WillByDefault([this](Id id, std::string_view packet, lobby::Duration) {
    sent_[id].emplace_back(packet);
  });
  ON_CALL(transport, close).WillByDefault([this](Id id) { sent_[id].push_back(closed); });
  ON_CALL(transport, report).WillByDefault([this](const lobby::Event& event) {
    log_.push_back(server::describe(event));
  });
}

Id TestLobby::connect(lobby::Game& game, unsigned char address) {
  lobby.connected(++last_id_, game, lobby::Address{address}, now);
  return last_id_;
}

}  // namespace test
