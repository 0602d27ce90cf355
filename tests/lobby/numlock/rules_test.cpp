#include <gmock/gmock.h>

#include "lobby/numlock/high_scores.hpp"
#include "lobby/numlock/search.hpp"
#include "tests/support/numlock_text.hpp"
#include "tests/support/plain_search.hpp"

namespace test {
namespace {

using numlock::HighScore;
using numlock::HighScores;
using numlock::Level;
using numlock::Position;
using testing::ElementsAre;

/// A game played at random until `cells` are left, and not over.
Position position_with(int cells, lobby::Random& random) {
  for (;;) {
    Position position = Position::deal(random);
    for (int left = 100; left > cells && !position.over(); --left) {
      const auto moves = position.moves();
      position.take(moves[random.below(moves.size())]);
    }
    if (!position.over()) {
      return position;
    }
  }
}

int gain_of(Position position, numlock::Cell move, int depth) {
  const int value = position.at(move);
  position.take(move);
  return value - brute_force(position, depth - 1);
}

TEST(Search, SolvesEndgamesAsBruteForceDoes) {
  lobby::Random random{1};
  for (int round = 0; round < 100; ++round) {
    const Position position = position_with(8 + round % 14, random);
    const auto found = numlock::search(position);
    ASSERT_TRUE(found.exact);
    ASSERT_EQ(found.gain, brute_force(position, 100)) << "round " << round;
    ASSERT_EQ(gain_of(position, found.move, 100), found.gain) << "round " << round;
  }
}

TEST(Search, AgreesWithAPlainSearchAtTheDepthItReached) {
  lobby::Random random{2};
  for (int round = 0; round < 30; ++round) {
    const Position position = position_with(100 - 2 * round, random);
    const auto found = numlock::search(position, 1500);
    ASSERT_GE(found.depth, 4);
    ASSERT_EQ(found.gain, plain_search(position, found.depth).gain) << "round " << round;
    ASSERT_EQ(plain_search(position, 3).gain, brute_force(position, 3));
  }
}

TEST(Search, KeepsToItsBudgetAndAlwaysHasALegalMove) {
  lobby::Random random{3};
  const Position position = Position::deal(random);
  for (const std::uint64_t budget : {0U, 1U, 50U, 20000U}) {
    const auto found = numlock::search(position, budget);
    EXPECT_EQ(position.foul(found.move), std::nullopt);
    EXPECT_LE(found.nodes, budget + 50);
    EXPECT_EQ(numlock::search(position.transposed(), budget).move, found.move.transposed());
  }
}

TEST(HighScores, FivePositiveScoresWithTiesBelowTheOlder) {
  HighScores table;
  EXPECT_FALSE(table.enter(Level::easy, {0, "zero"}));
  for (const char* name : {"a", "b", "c", "d", "e"}) {
    EXPECT_TRUE(table.enter(Level::easy, {5, name}));
  }
  EXPECT_FALSE(table.enter(Level::easy, {5, "late"}));
  EXPECT_TRUE(table.enter(Level::easy, {6, "top"}));
  EXPECT_THAT(table.at(Level::easy),
              ElementsAre(HighScore{6, "top"}, HighScore{5, "a"}, HighScore{5, "b"},
                          HighScore{5, "c"}, HighScore{5, "d"}));
}

TEST(HighScores, NamesStayText) {
  EXPECT_EQ(numlock::clean_name("  Zoë L \r"), "Zoë L");
  EXPECT_EQ(numlock::clean_name("a\tb\x1B\xFF"), "a?b??");
  EXPECT_EQ(numlock::clean_name(repeated("é", 40)), repeated("é", 32));
  EXPECT_EQ(numlock::clean_name("End High Scores.End High Scores."),
            "End High Scores?End High Scores?");
  EXPECT_EQ(numlock::clean_name(" "), "Anonymous");
}

const std::string unused = repeated("0 Nobody\n", 5);

TEST(ScoreFile, ReadsTheJavaServersAndWritesOneThatItReads) {
  const std::string java =
      "Easy\r\n38  Ada L\r\n7 B\xF6\r\n0 Nobody\r\n-3 Cy\r\n9 Di\r\n"
      "Normal\n5 Nobody\n4 Nobody\n3 Nobody\n2 Nobody\n1 Nobody\nHard\n" +
      unused + "\n";
  const auto table = std::get<HighScores>(numlock::parse_score_file("\uFEFF" + java));
  EXPECT_EQ(numlock::format_score_file(table),
            "Easy\n38 Ada L\n9 Di\n7 B?\n0 Nobody\n0 Nobody\n"
            "Normal\n5 Nobody\n4 Nobody\n3 Nobody\n2 Nobody\n1 Nobody\nHard\n" +
                unused);
}

TEST(ScoreFile, DamageIsFoundByLine) {
  const auto damaged_line = [](const std::string& content) {
    return std::get<numlock::Damage>(numlock::parse_score_file(content)).line;
  };
  EXPECT_EQ(damaged_line(""), 1);
  EXPECT_EQ(damaged_line("Easy\n5 a\nx b\n"), 3);
  EXPECT_EQ(damaged_line("Easy\n99999999999 a\n"), 2);
  EXPECT_EQ(damaged_line("Easy\n" + unused + "Hard\n"), 7);
  EXPECT_EQ(damaged_line("Easy\n" + unused + "Normal\n1 a\n"), 9);
  EXPECT_EQ(damaged_line(numlock::format_score_file({}) + "\n1 more\n"), 20);
}

}  // namespace
}  // namespace test
