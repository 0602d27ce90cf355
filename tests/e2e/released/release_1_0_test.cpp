// What version 1.0.0 did, as recorded in the folder of that name.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "lobby/text/text.hpp"
#include "tests/e2e/released/recording.hpp"
#include "tests/support/hangman_bytes.hpp"
#include "tests/support/numlock_text.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"

namespace test {
namespace {

std::string packets_to_the_end(Peer& peer) {
  std::string line = peer.read_packet();
  while (!line.ends_with("Game Over!")) {
    line += " / " + peer.read_packet();
  }
  return line + peer.read_to_end() + "\n";
}

/// Guesses rare letters first, so that the word is mostly lost, and told.
std::string lose_a_word(std::uint16_t port, const std::string& start) {
  Peer player{port};
  player.send(message(start) + guesses("zxqjvwkfbyghmpdulcstnroiae"));
  return packets_to_the_end(player);
}

std::string only_moves(std::string_view output) {
  std::string moves;
  while (!output.empty()) {
    const std::string_view line = text::take_until(output, '\n');
    if (text::contains(line, " took ") || line.starts_with("Game over")) {
      moves += fmt::format("{}\n", line);
    }
  }
  return moves;
}

TEST(Released, SeededHangmanOnTheBuiltInWords) {
  Process server{{program("lobby-server"), "0", "--seed", "2024"}};
  const std::uint16_t port = await_port(server, "Hangman");
  std::string transcript;
  for (int game = 0; game < 12; ++game) {
    transcript += lose_a_word(port, game % 3 == 0 ? "0" : "0 v=1");
    const Finished named = run(
        {program("hangman-client"), "127.0.0.1", std::to_string(port), "--solo", "--name", "Ada"},
        "z\nx\nq\nj\nw\nv\nc\n");
    transcript += named.output.substr(named.output.rfind("\n\n") + 2);
  }
  expect_as_released("1.0.0/seeded-hangman", transcript);
}

TEST(Released, SeededNumLockAtEachLevelAndVersus) {
  const RunningServer server{
      {.config = R"({"numlock": {"port": 0, "scores_file": "s"}})", .arguments = {"--seed", "7"}}};
  std::string transcript;
  for (const char* level : {"easy", "normal", "hard"}) {
    transcript += only_moves(run(server.numlock_client({"--bot", "--difficulty", level})).output);
  }
  Process first{server.numlock_client({"--bot", "--versus"})};
  const std::string second = only_moves(run(server.numlock_client({"--bot", "--versus"})).output);
  EXPECT_EQ(first.finish(), 0);
  // Which of them asked first is a race, so they are sorted.
  transcript += std::min(second, only_moves(first.output()));
  transcript += std::max(second, only_moves(first.output()));
  expect_as_released("1.0.0/seeded-numlock", transcript + server.folder.read("s"));
}

TEST(Released, EachPairingOnTheWire) {
  const RunningServer server{{.words = "dog cow pig hen", .arguments = {"--seed", "3"}}};
  std::string transcript;
  for (const char* first_start : {"2", "2 name=Ada"}) {
    for (const char* second_start : {"y", "2 v=1 list=default"}) {
      Peer first{server.port};
      first.send(message(first_start));
      transcript += first.read_packet() + " / ";
      Peer second{server.port};
      second.send(message(second_start));
      std::array<std::string, 2> heard;
      for (const std::string_view letters : {"zx", "qj", "vk"}) {
        for (const std::size_t turn : {0U, 1U}) {
          Peer& mover = turn == 0 ? first : second;
          while (!heard.at(turn).ends_with("Your Turn! / ")) {
            heard.at(turn) += mover.read_packet() + " / ";
          }
          heard.at(turn) += mover.read_packet() + " / ";
          mover.send(message("say hi") + guesses(letters.substr(turn, 1)));
        }
      }
      transcript += heard[0] + packets_to_the_end(first);
      transcript += heard[1] + packets_to_the_end(second);
    }
  }
  expect_as_released("1.0.0/pairings-on-the-wire", transcript);
}

TEST(Released, EachPairingThroughPipes) {
  const RunningServer server{{.words = "green"}};
  std::string transcript;
  for (const Command& first_flags : {Command{}, Command{"--name", "Ada"}}) {
    for (const Command& second_flags : {Command{}, Command{"--list", "default"}}) {
      Process first{server.hangman_client(first_flags)};
      first.type("y\ne\n7\nx\nr\n");
      first.await_output("Waiting for other player!");
      const Finished second = run(server.hangman_client(second_flags), "y\ne\ng\nn\n");
      const int status = first.finish();
      transcript += fmt::format("{}exit {}\n\n{}exit {}\n\n", first.output(), status, second.output,
                                second.status);
    }
  }
  expect_as_released("1.0.0/pairings-through-pipes", transcript);
}

TEST(Released, PipedDialoguesAndTheirExitCodes) {
  const RunningServer server{
      {.config = R"({"numlock": {"port": 0, "scores_file": "s"}})", .arguments = {"--seed", "1"}}};
  const std::vector<std::pair<Command, std::string>> dialogues{
      {server.hangman_client(), "what\nn\nd\n/say hi\n/solve dog\nd\no\ng\nleft over\n"},
      {server.hangman_client({"--solo"}), "a\nb\nc\ne\nf\nh\n"},
      {server.hangman_client({"--classic"}), "no\n"},
      {server.hangman_client({"--solo", "--name", "Ada"}), "x\n/what\nd\no\ng\n"},
      {server.hangman_client({"--solo", "--list", "birds"}), "d\n"},
      {server.hangman_client({"--solo"}), "d\n"},
      {server.hangman_client(), ""},
      {server.hangman_client({"--room", "a b"}), ""},
      {server.numlock_client({"--name", "Ada"}), "?\nchess\nn\nten\n4\nq\n"},
      {server.numlock_client({"--name", "Ada"}), ""},
      {server.numlock_client({"--difficulty", "easy"}), ""},
      {server.numlock_client({"--difficulty", "odd"}), ""}};
  std::string transcript;
  for (const auto& [command, input] : dialogues) {
    const Finished client = run(command, input);
    transcript += fmt::format("$ {}\n{}\nstderr: {}exit {}\n\n",
                              fmt::join(command.begin() + 3, command.end(), " "), client.output,
                              client.status == 2 ? "" : client.errors, client.status);
  }
  expect_as_released("1.0.0/piped-dialogues", transcript);
}

TEST(Released, AHostsConfigWordFilesAndScoresOpenWhole) {
  const Scratch folder;
  std::filesystem::copy(released_path("1.0.0"), folder.path(),
                        std::filesystem::copy_options::recursive);
  const Command command{program("lobby-server"), "--config", folder.path("server.json")};
  std::string transcript = run(command + Command{"--check"}).output;
  Process server{command + Command{"--seed", "11"}};
  const std::uint16_t port = await_port(server, "Hangman");
  for (const char* list : {"default", "trees", "colours", "fruit", "inline"}) {
    for (int game = 0; game < 6; ++game) {
      transcript += lose_a_word(port, fmt::format("0 list={}", list));
    }
  }
  transcript += lose_a_word(port, "0");
  Peer reader{await_port(server, "NumLock")};
  reader.send(numlock_hello("Ada"));
  expect_as_released("1.0.0/stored-files", transcript + reader.read_through(end_of_table));
}

}  // namespace
}  // namespace test
