#include <fcntl.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <fstream>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/numlock_player.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/skip.hpp"

namespace test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Skips the test unless there is an HAProxy that can read the shipped configuration.
std::string recent_haproxy() {
  std::string path = installed("haproxy", "haproxy");
  if (run({path, "-cc", "version_atleast(2.6)"}).status != 0) {
    skip("config/haproxy.cfg needs HAProxy 2.6 or later, and " + path + " is older");
  }
  return path;
}

/// The shipped configuration in real HAProxy. A board's length shows which server dealt it.
class BehindHaproxy : public testing::Test {
 protected:
  explicit BehindHaproxy(std::string wait = "120s") : wait_for_a_start{std::move(wait)} {}

  std::string config_file() const {
    std::ostringstream shipped;
    shipped << std::ifstream{SOURCE_FOLDER "/config/haproxy.cfg"}.rdbuf();
    const std::string_view delay = "inspect-delay 120s";
    std::string config = shipped.str();
    return a.folder.write("haproxy.cfg", config.replace(config.find(delay), delay.size(),
                                                        "inspect-delay " + wait_for_a_start));
  }

  Command haproxy_command() const {
    const auto at = [](std::uint16_t port) { return "127.0.0.1:" + std::to_string(port); };
    return {"env",
            "HANGMAN_BIND=fd@" + std::to_string(front.descriptor()),
            "NUMLOCK_BIND=fd@" + std::to_string(numlock_front.descriptor()),
            "SERVER_A=" + at(a.port),
            "SERVER_B=" + at(b.port),
            "NUMLOCK_SERVER=" + at(a.numlock_port),
            recent_haproxy(),
            "-db",
            "-n",
            "200",
            "-f",
            config_file()};
  }

  /// Starts a game, wins it, and returns its first board. A second start makes it a pair.
  std::string play(const std::string& start, const std::string& partner_start = "") const {
    Peer first{front.port()};
    for (const char byte : start) {
      first.send({&byte, 1});
    }
    std::string packet = first.read_packet();
    std::optional<Peer> second;
    if (!partner_start.empty()) {
      second.emplace(front.port()).send(partner_start);
    }
    while (!packet.starts_with('[')) {
      packet = first.read_packet();
    }
    first.send(guesses("a"));
    EXPECT_THAT((second ? *second : first).read_to_end(), HasSubstr("You Win!"));
    return packet;
  }

  std::string play_in_room(int number) const {
    const std::string code = std::to_string(number);
    return play(message("2 name=Ada room=Room" + code),
                message("2 room=rOOM" + code + " name=Bob"));
  }

  const std::string wait_for_a_start;
  const std::string on_a = "[___|]";
  const std::string on_b = "[____|]";
  RunningServer a{{.words = "aaa", .config = with_numlock, .arguments = {"--max-clients", "20"}}};
  RunningServer b{{.words = "aaaa", .arguments = {"--max-clients", "20"}}};
  FakeServer front;
  FakeServer numlock_front;
  Process haproxy{haproxy_command(), [this] {
                    fcntl(front.descriptor(), F_SETFD, 0);
                    fcntl(numlock_front.descriptor(), F_SETFD, 0);
                  }};
};

TEST_F(BehindHaproxy, SoloPlayersAndRoomsSpreadOutAndTheOpenQueueMeets) {
  std::set<std::string> solo;
  for (const std::string& start : {zero, message("0"), message("n"), message("0 room=x")}) {
    solo.insert(play(start));
  }
  EXPECT_THAT(solo, ElementsAre(on_b, on_a));

  std::set<std::string> rooms;
  for (int number = 0; number < 12; ++number) {
    rooms.insert(play_in_room(number));
  }
  EXPECT_THAT(rooms, ElementsAre(on_b, on_a));

  const std::set queue{play("\2", message("2")), play(message("y"), message("2 name=room")),
                       play(message("2 v=1"), message("\2")),
                       play(message("2 name=Ada"), message("2 name=Bob")),
                       play(message("2 name=Cy"), message("2 name=Di"))};
  EXPECT_EQ(queue.size(), 1);
  EXPECT_EQ(NumLockPlayer(numlock_front.port(), "Ada").dialogue.table().size(), 3);
}

TEST_F(BehindHaproxy, ASoloPlayersKeyLeadsToTheSameServerWhateverTheirName) {
  std::set<std::string> servers;
  for (int number = 0; number < 8; ++number) {
    const std::string start = "0 key=k" + std::to_string(number);
    const std::string first_time = play(message(start));
    // The length of this one is the character "0".
    EXPECT_EQ(play(message(fmt::format("{:x<48}", start + " name=Ada v="))), first_time);
    servers.insert(first_time);
  }
  EXPECT_THAT(servers, ElementsAre(on_b, on_a));
}

TEST_F(BehindHaproxy, EachTableThatIsListedCanBeJoinedFromThePageOrByItsCode) {
  std::vector<Peer> hosts;
  while (hosts.size() < 8) {
    const std::string start = fmt::format("2 room=table{} open=1 stay=1", hosts.size());
    hosts.emplace_back(front.port()).send(message(start));
    hosts.back().read_through("@room");
  }
  const auto look = [this] {
    Peer looker{front.port()};
    looker.send(message("who"));
    std::string page = looker.read_through("@lobby");
    return std::pair{std::move(looker), std::move(page)};
  };
  const std::string page = look().second;
  int listed = 0;
  for (std::size_t number = 0; number < hosts.size(); ++number) {
    if (const std::string code = fmt::format("table{}", number);
        page.find(code) != std::string::npos) {
      Peer from_the_page = look().first;
      from_the_page.send(message("2 name=Bob room=" + code));
      hosts[number].read_through("Bob");
      Peer by_the_code{front.port()};
      by_the_code.send(message("2 name=Cy room=" + code));
      hosts[number].read_through("Cy has joined");
      ++listed;
    }
  }
  EXPECT_GT(listed, 0);
}

TEST_F(BehindHaproxy, AKeyFindsItsSeatInEveryKindOfGame) {
  for (const std::string game : {"0", "0 name=Ada", "2", "2 room=tiger"}) {
    for (int number = 0; number < 4; ++number) {
      const std::string start = message(fmt::format("{} stay=1 key=k{}", game, number));
      Peer first{front.port()};
      first.send(start);
      first.read_through("@key new");
      Peer again{front.port()};
      again.send(start);
      EXPECT_THAT(again.read_packets(2), ElementsAre("@hello", "@key back")) << game;
      again.send(message("bye"));
      again.read_to_end();
    }
  }
}

TEST_F(BehindHaproxy, ALoneCharacterWithNoLengthStartsItsGame) {
  Peer solo{front.port()};
  solo.send("0");
  EXPECT_EQ(play("2", "2"), play(message("2"), message("2")));
  EXPECT_THAT(solo.read_packet(), testing::StartsWith("["));
}

TEST_F(BehindHaproxy, NewGamesGoOnWhileTheQueuesServerDrains) {
  Peer first{front.port()};
  first.send(message("2"));
  first.read_packet();
  Peer second{front.port()};
  second.send(message("2"));
  const bool is_on_a = first.read_packets(3).back() == on_a;
  RunningServer& draining = is_on_a ? a : b;
  const std::string& on_the_other = is_on_a ? on_b : on_a;
  draining.process.child().signal(SIGTERM);
  draining.process.await_errors("draining");

  for (int round = 0; round < 3; ++round) {
    EXPECT_EQ(play(message("2"), message("2")), on_the_other);
    EXPECT_EQ(play_in_room(round), on_the_other);
    EXPECT_EQ(play(zero), on_the_other);
  }
  first.send(guesses("a"));
  EXPECT_THAT(second.read_to_end(), HasSubstr("You Win!"));
  EXPECT_EQ(draining.process.finish(), 0);
}

/// With a wait for the start that a test can outlast.
class BehindAHastyHaproxy : public BehindHaproxy {
 protected:
  BehindAHastyHaproxy() : BehindHaproxy{"1s"} {}
};

TEST_F(BehindAHastyHaproxy, TwoWhoAreSlowToAnswerStillMeet) {
  const std::string on_the_queues_server = play(message("2"), message("2"));
  for (RunningServer* server : {&a, &b}) {
    server->folder.write("server.json", R"({"hangman": {"compatibility": {"greeting": "Hi"}}})");
    server->process.child().signal(SIGHUP);
    server->process.await_errors("reloaded");
  }
  std::array slow{Peer{front.port()}, Peer{front.port()}};
  for (Peer& pupil : slow) {
    EXPECT_EQ(pupil.read_packet(), "Hi");  // so the proxy has stopped waiting
  }
  slow[0].send(message("2"));
  slow[0].read_packet();
  slow[1].send(message("2"));
  EXPECT_EQ(slow[0].read_packets(3).back(), on_the_queues_server);
}

TEST_F(BehindHaproxy, APlayersKeepaliveIsAsShortAsTheServersAndNumLockIsChecked) {
  Peer player{front.port()};
  player.send(zero);
  player.read_packet();
  player.send(zero);  // which acknowledges the board
  // The kernel's line for the proxy's end: timer 02 is keepalive, and 0FFF ticks are 41 s.
  const std::string pattern =
      fmt::format(":{:04X} [0-9A-F:]+ 01 [0-9A-F:]+ 02:00000", front.port());
  const std::string sockets{std::istreambuf_iterator<char>{std::ifstream{"/proc/net/tcp"}.rdbuf()},
                            {}};
  EXPECT_THAT(sockets, testing::ContainsRegex(pattern));
  a.process.child().signal(SIGINT);
  EXPECT_EQ(a.process.finish(), 0);
  haproxy.await_errors("numlock/scores is DOWN");
}

}  // namespace
}  // namespace test
