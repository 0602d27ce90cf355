#include "client/net/connection.hpp"

#include <gtest/gtest.h>
#include <sys/socket.h>

#include <cstdint>

#include "client/hangman/dialogue/dialogue.hpp"
#include "client/net/event_loop.hpp"
#include "tests/support/peer.hpp"

namespace test {
namespace {

TEST(Connection, TriesTheAddressThatWorkedLastAndThenAllOfTheHosts) {
  if (!has_ipv6_loopback()) {
    GTEST_SKIP() << "this machine has no ::1";
  }
  std::uint16_t port = 0;
  Descriptor first;
  Descriptor second;
  // Another program may take the port, or have it on IPv6.
  for (int attempt = 0; attempt < 10 && !(first.is_open() && second.is_open()); ++attempt) {
    port = FakeServer{}.port();
    first = hold_port(port, Peer::Family::v4);
    second = hold_port(port, Peer::Family::v6);
  }
  ASSERT_TRUE(first.is_open() && second.is_open());

  const client::ConnectionFactory connect = client::connect_to_server({"localhost", port});
  const auto expect_to_reach = [&connect](const Descriptor& listener) {
    hangman::Dialogue dialogue;
    const auto connection = connect(dialogue, client::stop_event_loop);
    client::run_event_loop();
    EXPECT_TRUE(connection->has_opened());
    Patience{}.wait_to_read(listener.get(), "a connection to this address");
    const Descriptor accepted{accept(listener.get(), nullptr, nullptr)};
  };
  ASSERT_EQ(listen(second.get(), 1), 0);
  expect_to_reach(second);
  ASSERT_EQ(listen(first.get(), 1), 0);
  expect_to_reach(second);
  second.close();
  expect_to_reach(first);
}

}  // namespace
}  // namespace test
