// What scripts rely on: the games that a seed gives to plain clients, and dialogues through a pipe.

#include <gmock/gmock.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/numlock_player.hpp"
#include "tests/support/numlock_text.hpp"
#include "tests/support/peer.hpp"
#include "tests/support/process.hpp"
#include "tests/support/running_server.hpp"

namespace test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

/// The word that the server tells a plain client who has lost it.
std::string word_lost_at(std::uint16_t port) {
  Peer player{port};
  player.send(zero + guesses("zxqjvwkfbyghmpdulcstnroiae"));
  const std::string_view telling = "The word was: ";
  std::string packet;
  while (!packet.starts_with(telling)) {
    packet = player.read_packet();
  }
  EXPECT_EQ(player.read_to_end(), message("Game Over!"));
  return packet.substr(telling.size());
}

/// The first move of a NumLock game, and its result.
std::vector<std::string> opening_and_result(const std::string& output) {
  std::vector<std::string> lines;
  for (const char* part : {" took ", "Game over"}) {
    const std::size_t start = output.rfind('\n', output.find(part)) + 1;
    lines.push_back(output.substr(start, output.find('\n', start) - start));
  }
  return lines;
}

TEST(Seeded, HangmanDealsTheSameBuiltInWords) {
  Process server{{program("lobby-server"), "0", "--seed", "2024"}};
  const std::uint16_t port = await_port(server, "Hangman");
  for (const char* word :
       {"sun",      "map",     "river", "hangman", "bridge",   "kite",     "lantern", "keyboard",
        "mountain", "hangman", "green", "green",   "penguin",  "kite",     "river",   "lantern",
        "river",    "rocket",  "map",   "rocket",  "mountain", "mountain", "rocket",  "fish"}) {
    EXPECT_EQ(word_lost_at(port), word);
  }
}

TEST(Seeded, NumLockPlaysTheSameGamesAtEachLevelAndVersus) {
  const RunningServer server{{.config = with_numlock, .arguments = {"--seed", "7"}}};
  const auto play = [&server](const std::string& level) {
    return opening_and_result(run(server.numlock_client({"--bot", "--difficulty", level})).output);
  };
  EXPECT_THAT(play("easy"), ElementsAre("CPU took 5 at column 5, row 4.",
                                        "Game over. You win by 75. A high score!"));
  EXPECT_THAT(play("normal"), ElementsAre("You took 7 at column 9, row 5.",
                                          "Game over. You win by 17. A high score!"));
  EXPECT_THAT(play("hard"),
              ElementsAre("CPU took 9 at column 7, row 4.", "Game over. You lose by 9."));

  Process first{server.numlock_client({"--bot", "--versus"})};
  const Finished second = run(server.numlock_client({"--bot", "--versus"}));
  EXPECT_EQ(first.finish(), 0);
  const std::array both{opening_and_result(first.output()), opening_and_result(second.output)};
  EXPECT_THAT(both,
              testing::UnorderedElementsAre(
                  ElementsAre("You took 9 at column 8, row 0.", "Game over. You win by 9."),
                  ElementsAre("Opponent took 9 at column 0, row 8.", "Game over. You lose by 9.")));

  const std::string unused = repeated("0 Nobody\n", 4);
  EXPECT_EQ(server.folder.read("hiscores.dat"),
            "Easy\n75 Bot\n" + unused + "Normal\n17 Bot\n" + unused + "Hard\n0 Nobody\n" + unused);
}

TEST(Piped, APlainClientPlaysNoCommandAndNothingAfterTheEnd) {
  const RunningServer server;
  const Finished game =
      run(server.hangman_client(), "n\n/say hi\n/solve dog\nd\no\ng\nleft over\n");
  EXPECT_THAT(game.output, HasSubstr("Letter to guess: /say hi\n* Chat not sent: "));
  EXPECT_THAT(game.output, EndsWith(R"(Letter to guess: /solve dog
Error! Please guess one letter.
Letter to guess: d
d _ _
Incorrect Guesses:

Letter to guess: o
d o _
Incorrect Guesses:

Letter to guess: g
d o g
Incorrect Guesses:
You Win!
Game Over!
)"));
  EXPECT_EQ(game.errors, "");
  EXPECT_EQ(game.status, 0);
}

TEST(Piped, ANumLockGameToTheLetter) {
  const RunningServer server{{.config = with_numlock, .arguments = {"--seed", "1"}}};
  const Finished game = run(server.numlock_client({"--name", "Ada"}), "chess\nn\nten\n4\nq\n");
  EXPECT_THAT(game.output, StartsWith(R"(High scores, Easy: none yet
High scores, Normal: none yet
High scores, Hard: none yet
Play easy, normal, hard or versus? (? for rules, q to quit): chess
Error! Please answer easy, normal, hard or versus.
Play easy, normal, hard or versus? (? for rules, q to quit): n
CPU took 9 at column 9, row 7.
Scores: You 0, CPU 9

Column  0 1 2 3 4 5 6 7 8 9
Row 0:  6 8 4 3 4 6 1 4 1 2
Row 1:  7 8 3 2 5 6 1 3 3 1
Row 2:  2 4 7 6 1 5 5 3 2 6
Row 3:  8 1 2 6 7 3 3 4 3 8
Row 4:  9 4 8 6 8 2 1 3 6 6
Row 5:  7 9 2 1 9 8 1 9 8 6
Row 6:  1 3 3 9 7 8 7 3 5 3
Row 7:  6 1 2 7 9 5 6 5 5 .  <- your row
Row 8:  4 4 1 3 9 9 5 2 4 7
Row 9:  3 1 4 7 2 6 2 9 4 6
Row 7 offers (column=points): 0=6 1=1 2=2 3=7 4=9 5=5 6=6 7=5 8=5
Column to take: ten
Error! Please give a column from 0 to 9.
Column to take: 4
You took 9 at column 4, row 7.
CPU took 9 at column 4, row 5.
Scores: You 9, CPU 18
)"));
  EXPECT_THAT(game.output, EndsWith("Row 5 offers (column=points): 0=7 1=9 2=2 3=1 5=8 6=1 7=9 8=8 "
                                    "9=6\nColumn to take: q\n"));
  EXPECT_EQ(game.errors, "");
  EXPECT_EQ(game.status, 0);
}

TEST(Piped, NumLocksInputMayEndAtTheMenuButNotInAGame) {
  const RunningServer server{{.config = with_numlock}};
  EXPECT_EQ(run(server.numlock_client()).status, 0);
  const Finished cut_short = run(server.numlock_client({"--difficulty", "easy"}));
  EXPECT_EQ(cut_short.errors, "numlock-client: the input ended before the game did\n");
  EXPECT_EQ(cut_short.status, 1);
  EXPECT_EQ(run(server.numlock_client({"--difficulty", "odd"})).status, 2);
}

}  // namespace
}  // namespace test
