// What version 1.1.0 added, as recorded in the folder of that name.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <utility>

#include "tests/e2e/released/recording.hpp"
#include "tests/e2e/released/recording_member.hpp"
#include "tests/support/hangman_bytes.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/running_server.hpp"

namespace test {
namespace {

const std::string lists_with_clues = R"({"hangman": {
  "max_misses": 2, "max_word_length": 24, "compatibility": {"packet_gap_ms": 0},
  "word_lists": {"treats": {"crème brûlée": "It has a burnt top"}}}})";

std::string piped(const Command& command, std::string_view input) {
  const Finished client = run(command, input);
  return fmt::format("{}exit {}\n\n", client.output, client.status);
}

TEST(Released, ALastingRoomOnTheWire) {
  const RunningServer server{{.words = "dog", .config = lists_with_clues}};
  RecordingMember ada{release_1_1, server.port, "2 room=tiger name=Ada stay=1"};
  RecordingMember bob{release_1_1, server.port, "2 room=Tiger name=Bob stay=1"};
  bob.send("d");
  ada.send("d");
  RecordingMember cy{release_1_1, server.port, "2 room=tiger name=Cy stay=1"};
  cy.send("say hello");
  bob.send("hint");
  bob.send("solve dig");
  std::string transcript = bob.leave();
  RecordingMember bob_again{release_1_1, server.port, "2 room=tiger name=Bob stay=1"};
  cy.send("solve Dog");

  ada.send("word yo-yo: It comes back");
  cy.send("word emu");
  cy.send("ready");
  bob_again.send("ready");
  ada.send("y");
  bob_again.send("x");
  cy.send("z");

  cy.send("list");
  cy.send("list birds");
  cy.send("list Treats");
  for (RecordingMember* member : {&ada, &bob_again, &cy}) {
    member->send("ready");
  }
  ada.send("e");
  ada.send("hint");
  bob_again.send("solve creme brulee");
  for (RecordingMember* member : {&ada, &bob_again, &cy}) {
    transcript += member->leave();
  }
  expect_as_released("1.1.0/lasting-room", transcript);
}

TEST(Released, AClientThatDoesNotStayOnTheWire) {
  const RunningServer server{{.words = "dog", .config = lists_with_clues}};
  Peer player{server.port};
  player.send(message("0 name=Ada list=treats stay=0") + message("hint") + guesses("zx"));
  std::string transcript;
  while (!player.has_ended()) {
    const std::string packet = player.read_packet();
    if (!packet.starts_with('@') || packet == "@hello" || packet.starts_with("@end")) {
      transcript += packet + "\n";
    }
  }
  expect_as_released("1.1.0/one-word", transcript);
}

TEST(Released, StayingAloneThroughAPipe) {
  const RunningServer server{
      {.words = "dog cow pig hen ram", .config = lists_with_clues, .arguments = {"--seed", "5"}}};
  std::string twelve_words;
  for (int word = 0; word < 12; ++word) {
    twelve_words += "z\nx\ny\n";
  }
  const Command offline{program("hangman-client"), "--offline", "--stay", "--words",
                        server.folder.write("mine.csv", "word,clue\nice cream,It melts\n")};
  std::string transcript = piped(server.hangman_client({"--solo", "--stay"}), twelve_words);
  transcript += piped(server.hangman_client({"--stay", "--list", "treats"}),
                      "n\ne\ne\n/hint\n/list\n/solve Creme Brulee\nmaybe\nn\n");
  transcript += piped(offline, "c\n/hint\n/solve ace cream\n/solve ice cream\nn\n");
  expect_as_released("1.1.0/staying-alone", transcript);
}

TEST(Released, StayingTogetherThroughPipes) {
  const RunningServer server;
  Process ada{server.hangman_client({"--room", "tiger", "--name", "Ada", "--stay"})};
  ada.await_output("Waiting for other player!");
  Process bob{server.hangman_client({"--room", "tiger", "--name", "Bob", "--stay"})};
  // Each step waits for a prompt, so that notices fall in the same place every time.
  const auto answer = [](Process& player, std::string_view prompt, std::string_view line) {
    player.await_output(prompt);
    player.type(line);
  };
  answer(ada, "Letter to guess: ", "/say good luck\nd\n");
  answer(bob, "Letter to guess: ", "/solve dog\n");
  bob.await_output("Play again? (y/n): ");
  answer(ada, "Play again? (y/n): ", "/word yak: It is hairy\n");
  answer(bob, "and is ready\nPlay again? (y/n): ", "y\n");
  answer(bob, "Letter to guess: ", "x\ny\na\nk\n");
  bob.await_output("Play again? (y/n): ");
  answer(ada, "Won 2, lost 0", "n\n");
  answer(bob, "Ada has left\nPlay again? (y/n): ", "n\n");
  EXPECT_EQ(ada.finish(), 0);
  EXPECT_EQ(bob.finish(), 0);
  expect_as_released("1.1.0/staying-together", ada.output() + "\n" + bob.output());
}

TEST(Released, AConfigWithTheKeysOfLastingRooms) {
  const Command command{program("lobby-server"), "--config", released_path("1.1.0/server.json")};
  std::string transcript = run(command + Command{"--check"}).output;
  transcript += run(command + Command{"--show-words"}).output;
  Process server{command};
  const std::uint16_t port = await_port(server, "Hangman");
  RecordingMember ada{release_1_1, port, "2 room=tiger name=Ada stay=1"};
  RecordingMember bob{release_1_1, port, "2 room=tiger name=Bob stay=1"};
  Peer third{port};
  third.send(message("2 room=tiger name=Cy stay=1"));
  transcript += third.read_packet() + "\n";
  ada.send("say hello");
  ada.send("solve egret");
  bob.send("solve heron");
  bob.send("word emu");
  expect_as_released("1.1.0/config", transcript + bob.leave());
}

TEST(Released, WordFilesInEachLayout) {
  using namespace std::string_view_literals;
  const auto files = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"header.csv", "Words\nheron\nwillow\nanvil\n"},
       {"numbered.txt", "List 4\n1. heron\n2) willow\n3. anvil\n"},
       {"bullets.txt", "- heron\n- willow # a tree\n\n# tools\n- anvil\n"},
       {"title.txt", "Things to learn this term\nheron\nwillow\nanvil\n"},
       {"array.json", R"(["heron", "Willow", "anvil"])"},
       {"one-line.txt", "heron, weeping willow, anvil\n"},
       {"clues.csv", "word,clue\nheron,A wading bird\nwillow,\"A tree, by\nthe water\"\nanvil,\n"},
       {"columns.csv", "Outdoors;;\nNo;Definition;Term\n1;A wading bird;Heron\n2;A tree;Willow\n"},
       {"bars.txt", "hint|word\nA wading bird|heron\nA smith strikes it|anvil\n"},
       {"cards.txt", "#separator:tab\nheron\tA tall wading bird\nanvil\tA smith strikes it\n"},
       {"accents.txt", "piñata\nCafé\ncafe\u0301\nhot dog\nx-ray\nfuß\nдом\nr2d2\n"},
       {"latin-1.txt", "heron\npi\xF1on\nanvil\n"},
       {"utf-16.txt", "\xFF\xFEo\0w\0l\0\r\0\n\0y\0\xE9\0t\0i\0\r\0\n\0"sv},
       {"no-words.txt", "12\n34\n"}});
  const Scratch folder;
  std::string transcript;
  for (const auto& [name, content] : files) {
    transcript += fmt::format("== {}\n", name);
    transcript += piped({program("lobby-server"), "--show-words", "--max-word-length", "24",
                         "--words", folder.write(name, content)},
                        "");
  }
  expect_as_released("1.1.0/word-files", transcript);
}

}  // namespace
}  // namespace test
