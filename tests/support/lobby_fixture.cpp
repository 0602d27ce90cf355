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
  ON_CALL(transport, close).WillByDefault([this](Id id, lobby::Departure) {
    sent_[id].push_back(closed);
  });
  ON_CALL(transport, offload).WillByDefault([this](lobby::Job job) {
    jobs_.push_back(std::move(job));
  });
  ON_CALL(transport, report).WillByDefault([this](const lobby::Event& event) {
    log_.push_back(server::describe(event));
  });
}

bool TestLobby::finish_job() {
  if (jobs_.empty()) {
    return false;
  }
  const lobby::Job job = std::move(jobs_.front());
  jobs_.pop_front();
  job.work();
  lobby.finished(job, now);
  return true;
}

Id TestLobby::connect(lobby::Game& game, unsigned char address) {
  lobby.connected(++last_id_, game, lobby::Address{address}, now);
  return last_id_;
}

}  // namespace test
