#include "server/net/tcp_transport.hpp"

#include <gmock/gmock.h>

namespace {

using namespace std::chrono_literals;

TEST(Lingering, OnlyAFinishedGameGetsTwoMinutes) {
  EXPECT_EQ(server::linger_limit(lobby::Departure::game_over), 120s);
  EXPECT_EQ(server::linger_limit(lobby::Departure::refused), 10s);
}

}  // namespace
