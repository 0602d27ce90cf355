#include <fmt/format.h>

#include <set>

#include "tests/lobby/hangman/fixture.hpp"
#include "tests/lobby/numlock/fixture.hpp"
#include "tests/support/splits.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using numlock::Cell;
using numlock::Dialect;
using numlock::Level;
using numlock::Position;
using testing::Contains;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

const std::string nobody = "0\t\tNobody\n";

TEST(NumLock, GreetsAndShowsTheTableInEachDialect) {
  for (const Dialect dialect : {Dialect::report, Dialect::java}) {
    NumLockLobby n{1, dialect};
    const Id id = n.connect(n.game);
    EXPECT_EQ(n.heard(id), numlock_greeting);
    n.receive(id, "NumLock client- protocol version 7.3\r\nPlayer Name: Ada L\r\n");
    const std::string rows = dialect == Dialect::java ? repeated(nobody, 5) : "";
    EXPECT_EQ(n.take_sent(id), Lines{score_table(rows, rows, rows)});
  }
}

/// Plays Normal, and works out by itself every byte that the server should send.
class Referee {
 public:
  Referee(std::uint64_t seed, Dialect dialect)
      : n_{seed, dialect}, java_{dialect == Dialect::java} {
    lobby::Random same_as_the_lobbys{seed};
    position_ = Position::deal(same_as_the_lobbys);
  }

  /// Returns which opening and ending the game had.
  std::string play(bool to_win) {
    std::string kind = position_.to_move() == numlock::Side::player ? "player opens" : "cpu opens";
    expect_reply(java_ ? "Newgame difficulty: 2\n" : "Newgame difficulty: 1\n", opening());
    for (;;) {
      const Cell cell = to_win ? numlock::search(position_, 2000).move : position_.moves().front();
      position_.take(cell);
      std::string reply = scores();
      const bool player_is_last = position_.over();
      reply += player_is_last ? "" : cpu_move("CPU Move");
      if (position_.over()) {
        expect_reply(fmt::format("Move {},{}\n", cell.x, cell.y), reply + ending());
        return kind + (player_is_last ? ", player last" : ", cpu last") +
               (lead() > 0 ? ", high score" : "");
      }
      expect_reply(fmt::format("Move {},{}\n", cell.x, cell.y), reply + scores());
    }
  }

 private:
  int lead() const { return position_.scores().player - position_.scores().opponent; }

  std::string scores() const {
    return fmt::format("Scores: Player {}, CPU {}\n", position_.scores().player,
                       position_.scores().opponent);
  }

  std::string cpu_move(std::string_view words) {
    Cell best = position_.moves().front();
    for (const Cell cell : position_.moves()) {
      best = position_.at(cell) > position_.at(best) ? cell : best;
    }
    position_.take(best);
    return fmt::format("{} {},{}\n", words, best.x, best.y);
  }

  std::string opening() {
    std::string text = "Initial Game State follows:\n";
    for (int i = 0; i < 100; ++i) {
      text += fmt::format(" {}{}", position_.at({i % 10, i / 10}), i % 10 == 9 ? "\n" : "");
    }
    if (position_.to_move() == numlock::Side::player) {
      return text + fmt::format("Player move row {}\n", position_.line());
    }
    text += cpu_move("CPU move");
    return text + scores();
  }

  std::string ending() const {
    const std::string empty = java_ ? repeated(nobody, 5) : "";
    if (lead() <= 0) {
      return "Endgame\n" + scores() + score_table(empty, empty, empty);
    }
    const std::string rows = java_ ? fmt::format("{}\t\tAda\n{}", lead(), repeated(nobody, 4))
                                   : fmt::format("{}\tAda\n", lead());
    return (java_ ? "Endgame - Highscore\n" : "Endgame - HighScore\n") + scores() +
           score_table(empty, rows, empty);
  }

  void expect_reply(const std::string& request, const std::string& reply) {
    n_.receive(id_, request);
    n_.finish_job();
    EXPECT_EQ(n_.take_sent(id_), Lines{reply});
  }

  NumLockLobby n_;
  bool java_;
  Id id_ = n_.join();
  Position position_;
};

TEST(NumLock, ExactTranscriptsOfBothOpeningsAndAllFourEndingsInBothDialects) {
  for (const Dialect dialect : {Dialect::report, Dialect::java}) {
    std::set<std::string> kinds;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
      kinds.insert(Referee{seed, dialect}.play(seed % 2 == 0));
    }
    // Every line has an even number of cells, so only the opener can ever be left without a move.
    EXPECT_THAT(kinds, testing::ElementsAre(
                           "cpu opens, player last", "cpu opens, player last, high score",
                           "player opens, cpu last", "player opens, cpu last, high score"));
  }
}

TEST(NumLock, LevelsAreNumberedByDialect) {
  const auto level = [](char digit, Dialect dialect) {
    const auto request =
        numlock::parse_new_game(std::string{"Newgame difficulty: "} + digit, dialect);
    return request ? numlock::name_of(request->level.value())[0] : '-';
  };
  std::string report;
  std::string java;
  for (const char digit : std::string{"01234"}) {
    report += level(digit, Dialect::report);
    java += level(digit, Dialect::java);
  }
  EXPECT_EQ(report, "ENHH-");
  EXPECT_EQ(java, "-ENH-");
}

TEST(NumLock, TheSwingClientsLevelOfThreeIsLoggedOnceWithItsSetting) {
  const auto times_logged = [](Dialect dialect, char digit) {
    NumLockLobby n{1, dialect};
    for (const Id id : {n.join(), n.join()}) {
      n.receive(id, std::string{"Newgame difficulty: "} + digit + "\n");
    }
    return std::ranges::count_if(n.take_log(), [](const std::string& line) {
      return line.find(R"(numlock.dialect is "java")") != std::string::npos;
    });
  };
  EXPECT_EQ(times_logged(Dialect::report, '3'), 1);
  EXPECT_EQ(times_logged(Dialect::report, '2'), 0);
  EXPECT_EQ(times_logged(Dialect::java, '3'), 0);
}

TEST(NumLock, EveryCheatGetsItsReasonAndAClose) {
  const auto answer_to = [](const std::function<std::string(const ModelPlayer&)>& cheat) {
    NumLockLobby n;
    ModelPlayer player{n, {Level::normal}};
    player.move();
    n.receive(player.id, cheat(player) + "\nMove 0,0\n");
    EXPECT_FALSE(n.finish_job());
    EXPECT_EQ(n.lobby.census(), lobby::Census{});
    return n.heard(player.id);
  };
  EXPECT_EQ(answer_to([](const auto& p) {
              return fmt::format("Move 0,{}", (p.position().line() + 1) % 10);
            }),
            "Illegal Row Jumping\n" + closed);
  EXPECT_EQ(answer_to([](const auto& p) {
              return fmt::format("Move {},{}", p.dialogue.game()->their_move->cell.x,
                                 p.position().line());
            }),
            "Illegal Move: that cell is already taken\n" + closed);
  const std::vector<std::pair<Lines, std::string>> cases{
      {{"Move 10,0", "Move -1,0", "Move 0,10"}, "Illegal Move: that cell is off the grid\n"},
      {{"Move 100,7", "Move 3,0 x", "Move 3", "Move 3,", "Move +3,0", "Move 03,0", "move 3,0", "",
        "Newgame difficulty: 1", std::string(256, 'x') + "\r"},
       "Malformed move: expected \"Move x,y\"\n"},
      {{std::string(257, 'x')}, "Line too long: the limit is 256 bytes\n"}};
  for (const auto& [lines, reason] : cases) {
    for (const std::string& line : lines) {
      EXPECT_EQ(answer_to([&](const auto&) { return line; }), reason + closed) << line;
    }
  }
}

TEST(NumLock, OtherProtocolsAndBadRequestsAreRefusedAtOnce) {
  const std::string hello = numlock_hello("Ada");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"G", "This is a NumLock server"},
      {zero, "This is a NumLock server"},
      {"NumLock\n", "This is a NumLock server"},
      {"NumLock client- protocol version 1.0\nAda\n", "Expected \"Player Name"},
      {hello + "Newgame difficulty: 9\n", "Expected \"Newgame"},
      {hello + "Newgame versus: a b\n", "1 to 24 letters"},
      {hello + "Move 0,0\n", "Expected \"Newgame"}};
  for (const auto& [bytes, reason] : cases) {
    NumLockLobby n;
    const Id id = n.connect(n.game);
    n.receive(id, bytes);
    EXPECT_THAT(n.heard(id), AllOf(HasSubstr(reason), EndsWith("\n" + closed))) << bytes;
  }
}

TEST(NumLock, SharesHangmansSlotsButNotItsQueue) {
  NumLockLobby n;
  hangman::Game hangman{n.lobby, std::make_shared<hangman::Rules>(rules_with("dog"))};
  n.receive(n.connect(hangman), message("2"));
  n.receive(n.join(), "Newgame versus\n");
  n.join();
  EXPECT_EQ(n.lobby.census().waiting, 2);
  EXPECT_EQ(n.heard(n.connect(n.game)), "server-overloaded\n" + closed);
}

void play_to_the_end(ModelPlayer& player) {
  while (player.dialogue.wants_move()) {
    player.move();
  }
}

TEST(NumLock, TimeoutsAreOneLineAndTheStartClockRestartsAtEachTable) {
  NumLockLobby n;
  ModelPlayer player{n, {Level::easy}};
  ModelPlayer idler{n, {Level::easy}};
  n.pass(299s);
  play_to_the_end(player);
  n.finish_job();
  n.heard(player.id);
  n.pass(119s);
  EXPECT_EQ(n.heard(idler.id), "Timed out: your turn took too long.\n" + closed);
  EXPECT_EQ(n.heard(player.id), "");
  n.pass(1s);
  EXPECT_EQ(n.heard(player.id), "Timed out: no game was started.\n" + closed);
}

/// Brings a game on Hard to the player's first move.
void open_hard_game(NumLockLobby& n, ModelPlayer& player) {
  n.finish_job();
  player.exchange();
  ASSERT_TRUE(player.dialogue.wants_move());
}

TEST(Hard, SearchesAsAJobAndAPlayerMayLeaveMeanwhile) {
  NumLockLobby n;
  ModelPlayer player{n, {Level::hard}};
  open_hard_game(n, player);
  player.move();
  EXPECT_EQ(player.last_heard, "");
  EXPECT_EQ(n.lobby.next_deadline(), std::nullopt);
  n.disconnect(player.id);
  EXPECT_EQ(n.lobby.census(), lobby::Census{});
  EXPECT_TRUE(n.finish_job());
  EXPECT_EQ(n.heard(player.id), closed);
}

TEST(Hard, WhatIsSentAheadIsBounded) {
  NumLockLobby n;
  ModelPlayer player{n, {Level::hard}};
  open_hard_game(n, player);
  player.move();
  n.receive(player.id, std::string(4097, '\n'));
  EXPECT_THAT(n.heard(player.id), AllOf(StartsWith("Too much sent ahead"), EndsWith(closed)));
}

TEST(Hard, AWholeGameSentAheadInAnyPiecesAndHalfClosedIsPlayedTheSame) {
  std::string script = numlock_hello("Ada") + "Newgame difficulty: 2\n";
  std::string expected;
  {
    NumLockLobby n;
    ModelPlayer player{n, {Level::hard}};
    for (open_hard_game(n, player); player.dialogue.wants_move(); player.exchange()) {
      expected += player.last_heard;
      player.move();
      const Cell cell = player.dialogue.game()->my_move->cell;
      script += fmt::format("Move {},{}\n", cell.x, cell.y);
      while (n.finish_job()) {
      }
    }
    expected += player.last_heard + closed;
  }
  lobby::Random random{4};
  for (int round = 0; round < 5; ++round) {
    NumLockLobby n;
    const Id id = n.connect(n.game);
    for (const std::string_view piece : split_at_random(script, random)) {
      n.receive(id, piece);
      if (random.one_in(3)) {
        n.finish_job();
      }
    }
    n.lobby.input_ended(id, n.now);
    while (n.finish_job()) {
    }
    ASSERT_EQ(n.heard(id), expected);
  }
}

TEST(Saving, NobodyHearsOfAScoreUntilItIsOnDiskAndLeavingDoesNotLoseIt) {
  NumLockLobby n;
  ModelPlayer ada{n, {Level::easy}};
  ModelPlayer bob{n, {Level::easy}, "Bob"};
  play_to_the_end(ada);
  play_to_the_end(bob);
  n.disconnect(bob.id);
  EXPECT_EQ(ada.last_heard, "");
  const Id onlooker = n.connect(n.game);
  n.receive(onlooker, numlock_hello("Cy"));
  EXPECT_EQ(n.heard(onlooker), numlock_greeting + score_table());
  n.finish_job();
  EXPECT_THAT(n.disk, HasSubstr(" Ada\n"));
  EXPECT_THAT(n.heard(ada.id), AllOf(HasSubstr("Endgame - HighScore\n"), HasSubstr("\tAda\n"),
                                     Not(HasSubstr("Bob"))));
  n.finish_job();
  EXPECT_THAT(n.disk, HasSubstr(" Bob\n"));
}

TEST(Saving, AFailureIsAPlainEndingThatIsLoggedAndTriedAgain) {
  NumLockLobby n;
  n.disk_error = "disk full";
  ModelPlayer ada{n, {Level::easy}};
  play_to_the_end(ada);
  n.finish_job();
  EXPECT_THAT(n.heard(ada.id), AllOf(HasSubstr("Endgame\n"), EndsWith(score_table())));
  EXPECT_THAT(n.take_log(), Contains("numlock: disk full; trying again"));
  EXPECT_EQ(n.game.scores().save_what_is_left(), "disk full");
  n.pass(2s);
  EXPECT_TRUE(n.finish_job());
  n.disk_error.reset();
  n.pass(2s);
  EXPECT_TRUE(n.finish_job());
  EXPECT_THAT(n.disk, HasSubstr(" Ada\n"));
  n.pass(2s);
  EXPECT_FALSE(n.finish_job());
}

}  // namespace
}  // namespace test
