#include <gmock/gmock.h>

#include <set>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"

namespace test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string win = message("You Win!") + message("Game Over!");

TEST(HangmanServer, TheSpecificationsDogGameByteForByte) {
  const RunningServer server;
  Peer client{server.port};
  const std::vector<std::pair<std::string, std::string>> exchange{{"\0"s, "\0\3\0___"s},
                                                                  {"\1a", "\0\3\1___a"s},
                                                                  {"\1d", "\0\3\1d__a"s},
                                                                  {"\1g", "\0\3\1d_ga"s}};
  for (const auto& [sent, answer] : exchange) {
    client.send(sent);
    EXPECT_EQ(client.read(answer.size()), answer);
  }
  client.send("\1o");
  EXPECT_EQ(client.read_to_end(), "\0\3\1doga\10You Win!\12Game Over!"s);
}

TEST(HangmanServer, TheSpecificationsGreenGameByteForByte) {
  const RunningServer server{{.words = "green"}};
  const auto expect = [](Peer& peer, const std::string& bytes) {
    EXPECT_EQ(peer.read(bytes.size()), bytes);
  };
  Peer first{server.port};
  first.send(message("2"));
  expect(first, message("Waiting for other player!"));
  Peer second{server.port};
  second.send(message("2"));
  expect(first, message("Game Starting!") + message("Your Turn!") + board("_____"));
  expect(second, message("Game Starting!") + message("Waiting on Player 1..."));
  first.send(guesses("e"));
  expect(first, message("Correct!") + message("Waiting on Player 2..."));
  expect(second, message("Your Turn!") + board("__ee_"));
  second.send(guesses("g"));
  expect(second, message("Correct!") + message("Waiting on Player 1..."));
  expect(first, message("Your Turn!") + board("g_ee_"));
  first.send(guesses("r"));
  expect(second, message("Your Turn!") + board("gree_"));
  second.send(guesses("n"));
  EXPECT_EQ(second.read_to_end(), message("Correct!") + board("green") + win);
  EXPECT_EQ(first.read_to_end(),
            message("Correct!") + message("Waiting on Player 2...") + board("green") + win);
}

TEST(HangmanServer, TheFourthIsRefusedEvenIfItHasSpokenAndASlotComesBack) {
  RunningServer server;
  std::array seated{Peer{server.port}, Peer{server.port}, Peer{server.port}};
  Peer fourth{server.port};
  fourth.send(std::string(20000, 'x'));
  EXPECT_EQ(fourth.read_to_end(), message("server-overloaded"));
  server.process.await_errors("limits.max_clients = 3");
  seated[0].reset();
  server.process.await_errors("#1 left: disconnected");
  Peer fifth{server.port};
  fifth.send(zero);
  EXPECT_EQ(fifth.read_packet(), "[___|]");
}

TEST(HangmanServer, TakesALoneTwoPaddingAcknowledgementsAndHalfGuesses) {
  const RunningServer server;
  Peer first{server.port};
  first.send("\2");
  EXPECT_EQ(first.read_packet(), "Waiting for other player!");
  first.send(zero);
  Peer second{server.port};
  second.send("\2" + std::string(1023, '\0'));
  EXPECT_THAT(first.read_packets(3), ElementsAre("Game Starting!", "Your Turn!", "[___|]"));
  first.send("\1");
  // The server has read the first half by the time it answers this.
  second.send(guesses("x"));
  EXPECT_THAT(second.read_packets(3),
              ElementsAre("Game Starting!", "Waiting on Player 1...", "Not your turn!"));
  first.send("d");
  EXPECT_THAT(second.read_packets(2), ElementsAre("Your Turn!", "[d__|]"));
}

TEST(HangmanServer, AClientMayTakeOneReadForOnePacket) {
  const RunningServer server{
      {.words = "aaa", .config = R"({"hangman": {"compatibility": {"packet_gap_ms": 400}}})"}};
  Peer client{server.port};
  client.send(zero);
  EXPECT_EQ(client.read_once(), board("___"));
  client.send(guesses("a"));
  EXPECT_EQ(client.read_once(), board("aaa"));
  EXPECT_EQ(client.read_once(), message("You Win!"));
  EXPECT_EQ(client.read_once(), message("Game Over!"));
}

TEST(HangmanServer, WithNoGapAnEndingIsOneWrite) {
  const RunningServer server{
      {.words = "aaa", .config = R"({"hangman": {"compatibility": {"packet_gap_ms": 0}}})"}};
  Peer client{server.port};
  client.send(zero);
  client.read_packet();
  client.send(guesses("a"));
  EXPECT_EQ(client.read_once(), board("aaa") + win);
}

TEST(HangmanServer, WhatWasSentBeforeAHalfCloseIsPlayed) {
  const RunningServer server;
  Peer client{server.port};
  client.send(zero + guesses("dx"));
  client.end_sending();
  EXPECT_EQ(client.read_to_end(), board("___") + board("d__") + board("d__", "x"));
}

TEST(HangmanServer, ABrowserAndAStallerEachLoseOnlyTheirOwnSlot) {
  const RunningServer server{
      {.config = R"({"limits": {"max_clients": 1, "start_timeout_s": 0.5}})"}};
  Peer browser{server.port};
  browser.send("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
  EXPECT_THAT(readable(browser.read_to_end()), StartsWith("Error! "));
  Peer staller{server.port};
  EXPECT_EQ(staller.read_to_end(),
            message("Timed out: no game was started.") + message("Game Over!"));
  EXPECT_EQ(run(server.hangman_client({"--solo"}), "d\no\ng\n").status, 0);
}

TEST(HangmanServer, ListensOnIpv6) {
  if (!has_ipv6_loopback()) {
    GTEST_SKIP() << "this machine has no ::1";
  }
  const RunningServer server{{.arguments = {"--host", "::1"}}};
  EXPECT_THAT(server.process.output(), StartsWith("Hangman: listening on [::1]:"));
  EXPECT_EQ(run({program("hangman-client"), "::1", std::to_string(server.port), "--bot"}).status,
            0);
}

TEST(HangmanServer, OnlyASeedMakesGamesRepeat) {
  const auto first_boards = [](const Command& arguments) {
    const RunningServer server{{.words = "aaa aaaa aaaaa aaaaaa", .arguments = arguments}};
    std::string boards;
    for (int game = 0; game < 20; ++game) {
      Peer client{server.port};
      client.send(zero);
      client.end_sending();
      boards += client.read_to_end();
    }
    return boards;
  };
  EXPECT_EQ(first_boards({"--seed", "5"}), first_boards({"--seed", "5"}));
  EXPECT_NE(first_boards({}), first_boards({}));
}

TEST(HangmanServer, ThreeRacingForARoomOfTwoSeatExactlyTwo) {
  const RunningServer server{
      {.config = R"({"limits": {"max_room_size": 2}})", .arguments = {"--max-clients", "9"}}};
  std::array racers{Peer{server.port}, Peer{server.port}, Peer{server.port}};
  for (Peer& racer : racers) {
    racer.send(message("2 room=tiger"));
  }
  std::multiset<std::string> answers;
  for (Peer& racer : racers) {
    answers.insert(racer.read_packet());
  }
  EXPECT_THAT(answers, ElementsAre("@hello", "@hello", "Error! That room is full: it seats 2."));
}

TEST(ServerProgram, CheckCountsTheWordsAndBindsNothing) {
  const FakeServer taken;
  const Scratch folder;
  folder.write("w/pets.txt", "cat\r\nDog\r\nr2d2\r\n");
  const auto config =
      folder.write("c.json", R"({"hangman": {"word_lists": {"pets": "w/pets.txt"}}})");
  const Finished check =
      run({program("lobby-server"), std::to_string(taken.port()), "--config", config, "--check"});
  EXPECT_EQ(check.status, 0);
  EXPECT_EQ(check.output, "default: 15 words\npets: 2 words\n");
  EXPECT_THAT(check.errors, HasSubstr("pets.txt: skipped 1 "));
}

TEST(ServerProgram, ATakenPortIsExitOne) {
  const FakeServer taken;
  const Finished server = run({program("lobby-server"), std::to_string(taken.port())});
  EXPECT_EQ(server.status, 1);
  EXPECT_THAT(server.errors, HasSubstr("already in use; is a server running already?"));
}

TEST(ServerProgram, BadArgumentsAndFilesAreOneLineAndExitTwo) {
  for (const Command& arguments : std::vector<Command>{{"65536"},
                                                       {"0x50"},
                                                       {"--max-clients", "0"},
                                                       {"--seed", "-1"},
                                                       {"--host", "a\nb"},
                                                       {"--log-level", "loud"},
                                                       {"--what"},
                                                       {"--words=", "--check"},
                                                       {"--words", ""},
                                                       {"--config", "/no/such"},
                                                       {"--words", "/dev/null"}}) {
    const Finished server = run(Command{program("lobby-server"), "--check"} + arguments);
    EXPECT_EQ(server.status, 2) << arguments[0];
    EXPECT_THAT(server.errors, testing::MatchesRegex("lobby-server: [^\n]+\n"));
  }
}

TEST(ServerProgram, ALeadingZeroDoesNotMakeANumberOctal) {
  RunningServer server{{.arguments = {"--max-clients", "010"}}};
  std::vector<Peer> crowd;
  while (crowd.size() < 11) {
    crowd.emplace_back(server.port);
  }
  EXPECT_EQ(crowd.back().read_packet(), "server-overloaded");
  server.process.await_errors("limits.max_clients = 10)");
}

TEST(ServerProgram, ShowWordsPrintsWhatWillBePlayedWithinTheLengthsGiven) {
  const Scratch folder;
  const Command show{program("lobby-server"), "--show-words", "--words",
                     folder.write("w.csv", "Word,Clue\nNecessary,Needed\nox,\nCafé,\n")};
  EXPECT_EQ(run(show).output, "default\tcafé\t\n");
  EXPECT_EQ(run(show + Command{"--min-word-length", "2", "--max-word-length", "9"}).output,
            "default\tnecessary\tNeeded\ndefault\tox\t\ndefault\tcafé\t\n");
  EXPECT_EQ(run(show + Command{"--min-word-length", "9"}).status, 2);
}

}  // namespace
}  // namespace test
