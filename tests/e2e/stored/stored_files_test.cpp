// The files that users stored with each release open whole. Those in the folders here never change.

#include <gmock/gmock.h>

#include <array>
#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>

#include "config/reader/settings.hpp"
#include "tests/support/hangman_bytes.hpp"
#include "tests/support/numlock_text.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/virtual_terminal.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;
using testing::HasSubstr;

/// A copy of one release's files, where the clients look for their state.
struct StoredFiles {
  explicit StoredFiles(const std::string& release) {
    std::filesystem::copy(SOURCE_FOLDER "/tests/e2e/stored/" + release, path(""),
                          std::filesystem::copy_options::recursive);
  }

  std::string path(const std::string& name) const { return state.path("hangman-lobby/" + name); }
  std::string read(const std::string& name) const { return state.read("hangman-lobby/" + name); }
  Command server() const { return {program("lobby-server"), "--config", path("server.json")}; }

  Scratch state;
  Command environment{"XDG_STATE_HOME=" + state.path()};
};

TEST(Stored, EveryKeyOfA100Config) {
  const config::Settings settings = config::read_settings(StoredFiles{"1.0.0"}.path("server.json"));
  EXPECT_EQ(settings.host, "localhost");
  EXPECT_EQ(settings.limits.max_clients, 5U);
  EXPECT_EQ(settings.limits.max_clients_per_address, 5U);
  EXPECT_EQ(settings.limits.start_timeout, 60'500ms);
  EXPECT_EQ(settings.limits.partner_timeout, 0s);
  EXPECT_EQ(settings.limits.turn_timeout, 90s);
  EXPECT_EQ(settings.drain_timeout, 10s);
  EXPECT_EQ(settings.hangman_port, 0);
  EXPECT_EQ(settings.hangman.max_misses, 2);
  EXPECT_EQ(settings.hangman.word_lengths.min, 3U);
  EXPECT_EQ(settings.hangman.word_lengths.max, 10U);
  EXPECT_TRUE(settings.hangman.reveal_word);
  EXPECT_EQ(settings.compatibility.packet_gap, 0ms);
  EXPECT_FALSE(settings.compatibility.final_board);
  EXPECT_EQ(settings.compatibility.greeting, "Welcome");
  ASSERT_TRUE(settings.numlock);
  EXPECT_EQ(settings.numlock->port, 0);
  EXPECT_EQ(settings.numlock->dialect, numlock::Dialect::java);
  EXPECT_THAT(settings.numlock->scores_file, testing::EndsWith("/hangman-lobby/hiscores.dat"));
}

TEST(Stored, TheWordFilesOfA100Config) {
  const StoredFiles files{"1.0.0"};
  EXPECT_EQ(run(files.server() + Command{"--check"}).output,
            "default: 4 words\ncolours: 4 words\nfruit: 3 words\ninline: 3 words\n"
            "trees: 4 words\n");
  EXPECT_EQ(run(files.server() + Command{"--show-words"}).output,
            "default\tcat\t\ndefault\tdog\t\ndefault\tferret\t\ndefault\trabbit\t\n"
            "colours\tred\t\ncolours\tgreen\t\ncolours\tblue\t\ncolours\torange\t\n"
            "fruit\tplum\t\nfruit\tpear\t\nfruit\tquince\t\n"
            "inline\thammer\t\ninline\tsaw\t\ninline\tchisel\t\n"
            "trees\toak\t\ntrees\telm\t\ntrees\tbirch\t\ntrees\twillow\t\n");
}

TEST(Stored, A100ConfigServesItsGamesAndItsScores) {
  const StoredFiles files{"1.0.0"};
  Process server{files.server() + Command{"--seed", "11"}};
  Peer player{await_port(server, "Hangman")};
  player.send(message("0") + guesses("zx"));
  EXPECT_THAT(player.read_packets(7),
              testing::ElementsAre("Welcome", "Wrong guesses allowed: 2", "[___|]", "[___|z]",
                                   "You Lose :(", "The word was: dog", "Game Over!"));

  Peer reader{await_port(server, "NumLock")};
  reader.send(numlock_hello("Ada"));
  const std::string nobody = "0\t\tNobody\n";
  EXPECT_EQ(
      reader.read_through(end_of_table),
      numlock_greeting + score_table("126\t\tAda L\n94\t\tZoë\n" + repeated(nobody, 3),
                                     "7\t\tBob\n" + repeated(nobody, 4), repeated(nobody, 5)));
}

TEST(Stored, TheKeysAndListsOfA110Config) {
  const StoredFiles files{"1.1.0"};
  const config::Settings settings = config::read_settings(files.path("server.json"));
  EXPECT_EQ(settings.limits.max_clients, 6U);
  EXPECT_EQ(settings.limits.max_room_size, 2U);
  EXPECT_EQ(settings.hangman.word_lengths.max, 64U);
  EXPECT_FALSE(settings.hangman.chat);
  EXPECT_FALSE(settings.hangman.player_words);
  EXPECT_EQ(run(files.server() + Command{"--show-words"}).output,
            "default\theron\tIt stands in the shallows\n"
            "treats\tcrème brûlée\t\ntreats\tcandy-floss\t\n");
}

TEST(Stored, WordFilesInEachLayoutOf110) {
  struct Layout {
    std::string_view name;
    std::string_view content;
    std::string_view shown;
  };
  const std::string_view three = "default\theron\t\ndefault\twillow\t\ndefault\tanvil\t\n";
  const auto layouts = std::to_array<Layout>(
      {{"header.csv", "Words\nheron\nwillow\nanvil\n", three},
       {"numbered.txt", "List 4\n1. heron\n2) willow\n3. anvil\n", three},
       {"bullets.txt", "- heron\n- willow # a tree\n\n# tools\n- anvil\n", three},
       {"title.txt", "Things to learn this term\nheron\nwillow\nanvil\n", three},
       {"array.json", R"(["heron", "Willow", "anvil"])", three},
       {"one-line.txt", "heron, weeping willow, anvil\n",
        "default\theron\t\ndefault\tweeping willow\t\ndefault\tanvil\t\n"},
       {"clues.csv", "word,clue\nheron,A wading bird\nwillow,\"A tree, by\nthe water\"\nanvil,\n",
        "default\theron\tA wading bird\ndefault\twillow\tA tree, by the water\ndefault\tanvil\t\n"},
       {"columns.csv", "Outdoors;;\nNo;Definition;Term\n1;A wading bird;Heron\n2;A tree;Willow\n",
        "default\theron\tA wading bird\ndefault\twillow\tA tree\n"},
       {"bars.txt", "hint|word\nA wading bird|heron\nA smith strikes it|anvil\n",
        "default\theron\tA wading bird\ndefault\tanvil\tA smith strikes it\n"},
       {"cards.txt", "#separator:tab\nheron\tA tall wading bird\nanvil\tA smith strikes it\n",
        "default\theron\tA tall wading bird\ndefault\tanvil\tA smith strikes it\n"},
       {"accents.txt", "piñata\nCafé\ncafe\u0301\nhot dog\nx-ray\nfuß\nдом\nr2d2\n",
        "default\tpiñata\t\ndefault\tcafé\t\ndefault\thot dog\t\ndefault\tx-ray\t\n"
        "default\tfuß\t\n"},
       {"latin-1.txt", "heron\npi\xF1on\nanvil\n", "default\theron\t\ndefault\tanvil\t\n"},
       {"utf-16.txt", "\xFF\xFEo\0w\0l\0\r\0\n\0y\0\xE9\0t\0i\0\r\0\n\0"sv,
        "default\towl\t\ndefault\tyéti\t\n"},
       {"no-words.txt", "12\n34\n", ""}});
  const Scratch folder;
  for (const Layout& layout : layouts) {
    const Finished server = run({program("lobby-server"), "--show-words", "--max-word-length", "24",
                                 "--words", folder.write(layout.name, layout.content)});
    EXPECT_EQ(server.output, layout.shown) << layout.name;
    EXPECT_EQ(server.status, layout.shown.empty() ? 2 : 0) << layout.name;
  }
}

TEST(Stored, TheOfflineScoresOf120AreShownAndAddedTo) {
  const StoredFiles files{"1.2.0"};
  const std::string file = "offline-hiscores.dat";
  const std::string stored = files.read(file);
  const Command offline =
      Command{"env"} + files.environment + Command{program("numlock-client"), "--offline"};
  const Finished table = run(offline + Command{"--name", "Cy"}, "q\n");
  EXPECT_EQ(table.output, R"(High scores, Easy: 108 Zoë
High scores, Normal: 31 Bob; 3 Ada
High scores, Hard: none yet
Play easy, normal or hard? (? for rules, q to quit): q
)");
  EXPECT_EQ(table.status, 0);
  EXPECT_EQ(files.read(file), stored);

  // Offline play takes no seed, but the bot all but always beats the easy CPU, whose table has
  // room.
  for (int game = 0; game < 5 && files.read(file) == stored; ++game) {
    EXPECT_EQ(run(offline + Command{"--bot", "--difficulty", "easy", "--name", "Di"}).status, 0);
  }
  EXPECT_THAT(files.read(file), testing::ContainsRegex("\n[0-9]+ Di\n"));
  EXPECT_THAT(files.read(file), HasSubstr("\n108 Zoë\n"));
  EXPECT_THAT(files.read(file), testing::EndsWith(stored.substr(stored.find("Normal"))));
}

TEST(Stored, TheMemoryOf130KeepsItsNameItsBestRoundAndItsDealtWords) {
  const StoredFiles files{"1.3.0"};
  const std::string file = "hangman-memory.txt";
  const std::string stored = files.read(file);
  const Command client{program("hangman-client"), "--screen"};
  VirtualTerminal{client, files.environment}.await("Change your name: Zoe_L-2");

  // Only the last of these has not been dealt.
  const std::string words = files.state.write(
      "words.txt", "enzyme stamp acid invent wool plain collect city slipper beetle walrus");
  VirtualTerminal{client + Command{"--offline", "--words", words}, files.environment}.await(
      "1 solve");
  EXPECT_EQ(files.read(file), "hangman-lobby memory 2\nname Zoe_L-2\nbest easy 10 9 7\n" +
                                  stored.substr(stored.find("dealt ")) + "dealt walrus\n");

  VirtualTerminal{client + Command{"--offline", "--level", "easy"}, files.environment}.await(
      "To beat: 9 of 10 words, 7 without a clue");
}

}  // namespace
}  // namespace test
