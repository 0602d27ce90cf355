#include "client/numlock/dialogue.hpp"

#include <gmock/gmock.h>

#include "tests/support/numlock_text.hpp"

namespace test {
namespace {

using numlock::Dialect;
using numlock::Level;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

/// Feeds `stream` byte by byte, asking for a game and picking column 0 whenever that is due.
numlock::Dialogue after_lines(std::string_view stream,
                              std::optional<Dialect> dialect = std::nullopt) {
  numlock::Dialogue dialogue{"Ada", dialect};
  for (const char byte : stream) {
    dialogue.receive({&byte, 1});
    if (dialogue.wants_new_game() && !dialogue.game()) {
      dialogue.new_game({Level::easy});
    } else if (dialogue.wants_move()) {
      dialogue.pick(0);
    }
  }
  return dialogue;
}

TEST(NumLockDialogue, TellsTheDialectFromTheTableUnlessItIsGiven) {
  const auto sent = [](const std::string& rows, std::optional<Dialect> dialect) {
    return after_lines(numlock_greeting + score_table(rows), dialect).take_output();
  };
  const std::string request = numlock_hello("Ada", "1.1") + "Newgame difficulty: ";
  EXPECT_EQ(sent("", {}), request + "0\n");
  EXPECT_EQ(sent("5\tA\t\tB\n", {}), request + "0\n");
  EXPECT_EQ(sent("0\t\tNobody\n", {}), request + "1\n");
  EXPECT_EQ(sent("5\t\tAda\n", Dialect::report), request + "0\n");
}

TEST(NumLockDialogue, ReadsOtherServersTablesAndWarnsOfTheirVersion) {
  const numlock::Dialogue dialogue = after_lines(
      "NumLock server- protocol version 2.0\r\nHigh Scores follow:\r\nMedium\r\n"
      "109\t\t Di\x1B L \r\n97 Cy\n-4\t\tBo\n" +
      end_of_table);
  ASSERT_EQ(dialogue.table().size(), 1);
  EXPECT_EQ(dialogue.table()[0].title, "Normal");
  EXPECT_THAT(dialogue.table()[0].rows,
              ElementsAre(numlock::HighScore{109, "Di? L"}, numlock::HighScore{97, "Cy"}));
  EXPECT_THAT(dialogue.warning(), HasSubstr("2.0"));
}

TEST(NumLockDialogue, SurvivesACloseAtEveryByteOfAGame) {
  const std::string stream = numlock_greeting + score_table() + grid +
                             "CPU move 3,7\nScores: Player 0, CPU 4\nScores: Player 1, CPU 4\n"
                             "CPU Move 0,2\nEndgame - Highscore\nScores: Player 1, CPU 5\n" +
                             score_table();
  for (std::size_t size = 0; size <= stream.size(); ++size) {
    numlock::Dialogue dialogue = after_lines(stream.substr(0, size));
    ASSERT_EQ(dialogue.failure(), std::nullopt) << size;
    dialogue.server_closed();
    ASSERT_TRUE(dialogue.failure()) << size;
  }
  EXPECT_EQ(after_lines(stream).game()->ending, numlock::Ending::high_score);
  EXPECT_EQ(after_lines(stream).game()->scores, (numlock::Scores{1, 5}));
}

TEST(NumLockDialogue, ADeadNetworkIsNotBlamedOnTheServer) {
  numlock::Dialogue dialogue = after_lines(numlock_greeting + score_table() + grid);
  dialogue.network_failed("No route to host");
  EXPECT_EQ(dialogue.failure(), "the network failed (No route to host) before it had answered");
}

TEST(NumLockDialogue, LeavesABadServerAndSaysWhy) {
  const std::string menu = numlock_greeting + score_table();
  const std::vector<std::pair<std::string, std::string>> cases{
      {"HTTP/1.1 400 Bad Request\r\n", "not a NumLock server"},
      {"server-overloaded\n", "the server is full"},
      {numlock_greeting + std::string(5000, 'x'), "endless line"},
      {numlock_greeting + "High Scores follow:\n" + repeated("\n", 300), "endless table"},
      {menu + "Timed out.\x1B\n", "the server said \"Timed out.?\""},
      {menu + "Initial Game State follows:\n 1 2 3\n", "the server said \"1 2 3\""},
      {menu + "Opponent found\n", "the server said \"Opponent found\""},
      {menu + grid + "CPU move 12,0\n", "impossible move"},
      {menu + grid + "Player move row 1\nScores: Player 1, CPU 0\nCPU Move 0,1\n",
       "impossible move"}};
  for (const auto& [stream, cause] : cases) {
    EXPECT_THAT(after_lines(stream).failure(), Optional(HasSubstr(cause)));
  }
}

TEST(NumLockDialogue, AGameHasBegunOnceAnOpponentIsFoundAndTheirMoveMayTakeAnyTime) {
  numlock::Dialogue dialogue{"Ada", std::nullopt};
  dialogue.receive(numlock_greeting + score_table());
  dialogue.new_game({});
  EXPECT_FALSE(dialogue.would_forfeit());
  dialogue.receive("Opponent found\n");
  EXPECT_TRUE(dialogue.would_forfeit());
  EXPECT_EQ(dialogue.patience(), std::nullopt);
  dialogue.receive("Opponent left\n");
  EXPECT_FALSE(dialogue.would_forfeit());
  dialogue.server_closed();
  EXPECT_EQ(dialogue.failure(), "the server closed the connection before it had answered");
}

TEST(NumLockDialogue, AnEarlyCloseIsABusyServerOrOneWithoutVersusGames) {
  numlock::Dialogue busy = after_lines("");
  busy.server_closed();
  EXPECT_THAT(busy.failure(),
              Optional(AllOf(HasSubstr("busy or restarting"), Not(HasSubstr("not a NumLock")))));

  numlock::Dialogue java{"Ada", std::nullopt};
  java.receive(numlock_greeting + score_table("0\t\tNobody\n"));
  java.new_game({});
  java.server_closed();
  EXPECT_THAT(java.failure(), Optional(HasSubstr("has no versus games")));
}

}  // namespace
}  // namespace test
