// What version 1.2.0 added, as recorded in the folder of that name.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <chrono>
#include <filesystem>
#include <string>
#include <thread>

#include "tests/e2e/released/recording.hpp"
#include "tests/e2e/released/recording_member.hpp"
#include "tests/support/running_server.hpp"

namespace test {
namespace {

/// No word has a q or a z, so those two lose any of them.
const std::string lists_for_a_mix = R"({"hangman": {
  "max_misses": 2, "compatibility": {"packet_gap_ms": 0},
  "word_lists": {
    "birds": {"heron": "It wades", "owl": "It hoots", "swan": "It glides", "crow": "It caws"},
    "plain": ["north", "south", "east", "west"],
    "tools": {"anvil": "A smith strikes it", "saw": "It has teeth", "rake": "It gathers leaves"}}}})";

/// The built-in words, which `--words` would replace, are what makes `mix=1` choose the mix.
struct SeededMixServer {
  Scratch folder;
  Process process{{program("lobby-server"), "0", "--seed", "12", "--config",
                   folder.write("server.json", lists_for_a_mix)}};
  std::uint16_t port = await_port(process, "Hangman");
};

TEST(Released, ARoundOfTenWordsFromAListOfThree) {
  const RunningServer server{
      {.words = "dog cow pig", .config = lists_for_a_mix, .arguments = {"--seed", "8"}}};
  RecordingMember ada{release_1_2, server.port, "2 room=tiger name=Ada stay=1"};
  RecordingMember bot{release_1_2, server.port, "2 room=tiger name=Bot stay=1 bot=1"};
  for (int word = 1; word <= 11; ++word) {
    // Whichever of them has the turn is heard, and the other is refused.
    for (const char* move : {"o", "solve dog", "solve cow", "q", "z"}) {
      (word % 2 == 1 ? ada : bot).send(move);
      (word % 2 == 1 ? bot : ada).send("g");
    }
    ada.send("ready");
    bot.send("ready");
  }
  expect_as_released("1.2.0/round", ada.leave());
}

TEST(Released, TheSeededMixOfAHostsLists) {
  const SeededMixServer server;
  RecordingMember ada{release_1_2, server.port, "0 name=Ada stay=1 mix=1"};
  for (int word = 1; word <= 11; ++word) {
    for (const char* move : {"q", "z", "ready"}) {
      ada.send(move);
    }
  }
  for (const char* move : {"list plain", "q", "z", "ready", "list mix", "q", "z", "ready"}) {
    ada.send(move);
  }
  std::string transcript = ada.leave();
  for (const char* start : {"0 stay=1 mix=1 list=tools", "0 stay=1 list=mix", "0 stay=1"}) {
    RecordingMember other{release_1_2, server.port, start};
    other.send("solve nothing");
    other.send("q");
    transcript += other.leave();
  }
  expect_as_released("1.2.0/mix", transcript);
}

TEST(Released, TypingAWordHoldsTheCountdown) {
  const RunningServer server{{.config = lists_for_a_mix}};
  RecordingMember ada{release_1_2, server.port, "2 room=tiger name=Ada stay=1"};
  RecordingMember bob{release_1_2, server.port, "2 room=tiger name=Bob stay=1"};
  ada.send("solve dog");
  bob.send("ready");
  for (const char* command : {"typing on", "typing maybe", "typing off", "TYPING On"}) {
    ada.send(command);
    bob.send("hint");  // which is refused, and so notes the state that Bob has been sent
  }
  ada.send("word emu: It cannot fly");
  bob.send("solve emu");
  expect_as_released("1.2.0/typing", bob.leave());
}

TEST(Released, ASlowTurnIsSkippedAfterARealWait) {
  const RunningServer server{{.config = lists_for_a_mix}};
  RecordingMember ada{release_1_2, server.port, "2 room=tiger name=Ada stay=1"};
  RecordingMember bob{release_1_2, server.port, "2 room=tiger name=Bob stay=1"};
  bob.send("skip");
  // No message marks the moment, so a client must count down from what the state says.
  const std::string state = bob.answer();
  const std::chrono::milliseconds wait{std::stoi(state.substr(state.find("skip_ms=") + 8))};
  std::this_thread::sleep_for(wait + std::chrono::milliseconds{1});
  for (const char* command : {"skip", "skip", "d"}) {
    bob.send(command);
  }
  ada.send("ready");
  bob.send("o");

  // How long is left depends on the machine, and a slow player may be warned beforehand.
  std::string skipper = bob.leave();
  const std::size_t time_left = skipper.find("that is in ");
  skipper.erase(time_left, skipper.find('\n', time_left) - time_left);
  const std::string slow = ada.leave();
  expect_as_released("1.2.0/skip", skipper + slow.substr(slow.find("* Bob skipped")));
}

TEST(Released, OfflineNumLocksScoresOpenWholeAndAreAddedTo) {
  const Scratch state;
  const std::string file = "hangman-lobby/offline-hiscores.dat";
  std::filesystem::create_directory(state.path("hangman-lobby"));
  std::filesystem::copy(released_path("1.2.0/offline-hiscores.dat"), state.path(file));
  const std::string stored = state.read(file);
  const Command offline{"env", "XDG_STATE_HOME=" + state.path(), program("numlock-client"),
                        "--offline"};
  const Finished table = run(offline + Command{"--name", "Cy"}, "q\n");
  expect_as_released("1.2.0/offline-scores",
                     fmt::format("{}exit {}\n", table.output, table.status));
  EXPECT_EQ(state.read(file), stored);

  // Offline play takes no seed, but the bot all but always beats the easy CPU, whose table has
  // room.
  for (int game = 0; game < 5 && state.read(file) == stored; ++game) {
    EXPECT_EQ(run(offline + Command{"--bot", "--difficulty", "easy", "--name", "Di"}).status, 0);
  }
  EXPECT_THAT(state.read(file), testing::ContainsRegex("\n[0-9]+ Di\n"));
  EXPECT_THAT(state.read(file), testing::HasSubstr(" Zoë\n"));
  EXPECT_THAT(state.read(file), testing::EndsWith(stored.substr(stored.find("Normal"))));
}

}  // namespace
}  // namespace test
