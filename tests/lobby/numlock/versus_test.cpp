#include <algorithm>
#include <array>

#include "tests/lobby/numlock/fixture.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using numlock::Ending;
using testing::EndsWith;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

/// Two players just paired in a room. `mover` has the grid; `other` has none yet.
struct Versus {
  explicit Versus(std::uint64_t seed = 1) : n{seed} {
    first.exchange();
    if (second.dialogue.wants_move()) {
      std::swap(mover, other);
    }
  }

  void play_a_move() {
    mover->move();
    other->exchange();
    std::swap(mover, other);
  }

  NumLockLobby n;
  ModelPlayer first{n, {std::nullopt, "tiger"}};
  ModelPlayer second{n, {std::nullopt, "TIGER"}};
  ModelPlayer* mover = &first;
  ModelPlayer* other = &second;
};

TEST(Versus, BothViewsAgreeAtEveryMoveAndNothingEntersTheTable) {
  int first_opened = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Versus v{seed};
    first_opened += v.mover == &v.first ? 1 : 0;
    EXPECT_FALSE(v.other->dialogue.game()->position);
    while (v.mover->dialogue.wants_move()) {
      ASSERT_FALSE(v.other->dialogue.wants_move());
      v.play_a_move();
      ASSERT_EQ(numlock::format_grid(v.first.position()),
                numlock::format_grid(v.second.position().transposed()));
      const auto scores = v.mover->dialogue.game()->scores;
      ASSERT_EQ(v.other->dialogue.game()->scores,
                (numlock::Scores{scores.opponent, scores.player}));
    }
    for (const ModelPlayer* player : {v.mover, v.other}) {
      EXPECT_EQ(player->dialogue.game()->ending, Ending::plain);
      EXPECT_THAT(player->last_heard, EndsWith(score_table()));
    }
    EXPECT_FALSE(v.n.finish_job());
    EXPECT_EQ(v.n.lobby.census().rooms, 0);
  }
  EXPECT_THAT(first_opened, testing::AllOf(testing::Gt(0), testing::Lt(6)));
}

TEST(Versus, OnlyASecondMoverOfVersion11HearsOfThePairingAndOfItsEnd) {
  for (const std::string version : {"1.0", "1.1", "1.10", "2.0"}) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      NumLockLobby n{seed};
      std::array ids{n.connect(n.game), n.connect(n.game)};
      for (const Id id : ids) {
        n.receive(id, numlock_hello("Ada", version));
        n.heard(id);
        n.receive(id, "Newgame versus\n");
      }
      std::array heard{n.heard(ids[0]), n.heard(ids[1])};
      const std::size_t opener = heard[0].starts_with("Initial Game State") ? 0 : 1;
      EXPECT_THAT(heard.at(opener), MatchesRegex("Initial Game State[^O]*"));
      EXPECT_EQ(heard.at(1 - opener), version == "1.1" ? "Opponent found\n" : "");
      n.disconnect(ids.at(opener));
      EXPECT_EQ(n.heard(ids.at(1 - opener)), version == "1.1" ? "Opponent left\n" : "");
    }
  }
}

TEST(Versus, ARoomSeatsTwoAndHasNoRejoining) {
  Versus v;
  v.play_a_move();
  const auto knock = [&v] {
    const Id id = v.n.join();
    v.n.receive(id, "Newgame versus: tiger\n");
    return v.n.heard(id);
  };
  EXPECT_THAT(knock(), StartsWith("That room has a game going on"));
  v.n.disconnect(v.other->id);
  EXPECT_THAT(knock(), StartsWith("That room has a game going on"));
}

TEST(Versus, AWaiterMayLeaveOrTimeOut) {
  NumLockLobby n;
  n.disconnect(ModelPlayer{n, {}}.id);
  const ModelPlayer waiter{n, {}};
  n.pass(600s);
  EXPECT_EQ(n.heard(waiter.id), "Timed out: no partner came.\n" + closed);
  EXPECT_EQ(n.lobby.census(), lobby::Census{});
}

TEST(Versus, LeavingFreesTheSlotAndForfeitsAGameThatHasBegun) {
  Versus v;
  v.other->dialogue.leave();
  v.n.receive(v.other->id, v.other->dialogue.take_output());
  EXPECT_EQ(v.n.heard(v.other->id), closed);
  EXPECT_EQ(v.n.lobby.census().slots_used, 1);
  v.mover->move();
  EXPECT_EQ(v.mover->dialogue.game()->ending, Ending::forfeit);

  const Id plain = v.n.join();
  v.n.receive(plain, "Newgame versus\nLeave\n");
  EXPECT_EQ(v.n.heard(plain), "Illegal Move: it is not your turn\n" + closed);
}

TEST(Versus, OneWhoHasHadNoGridGoesBackToWaitingInTheSameRoom) {
  Versus v;
  v.n.disconnect(v.mover->id);
  EXPECT_EQ(v.n.heard(v.other->id), "Opponent left\n");
  EXPECT_EQ(v.n.lobby.census().waiting, 1);
  const ModelPlayer newcomer{v.n, {std::nullopt, "tiger"}};
  v.other->exchange();
  EXPECT_NE(newcomer.dialogue.wants_move(), v.other->dialogue.wants_move());
}

TEST(Versus, APendingReplyEndsInAForfeitWhenTheMoverLeavesTimesOutOrCheats) {
  for (int way = 0; way < 3; ++way) {
    Versus v;
    v.play_a_move();
    if (way == 0) {
      v.n.disconnect(v.mover->id);
    } else if (way == 1) {
      v.n.pass(300s);
    } else {
      v.n.receive(v.mover->id, "Move 10,10\n");
    }
    EXPECT_THAT(
        v.n.heard(v.other->id),
        MatchesRegex(
            "Scores: Player [1-9], CPU 0\nEndgame - Forfeit\nScores: Player [1-9], CPU 0\n" +
            score_table()));
    EXPECT_EQ(v.n.lobby.census().rooms, 0);
  }
}

TEST(Versus, TheNextReplyEndsInAForfeitWhenTheOtherLeaves) {
  for (int moves_made = 0; moves_made < 3; ++moves_made) {
    Versus v;
    for (int i = 0; i < moves_made; ++i) {
      v.play_a_move();
    }
    v.n.disconnect(v.other->id);
    EXPECT_EQ(v.n.heard(v.mover->id), "");
    v.mover->move();
    EXPECT_EQ(v.mover->dialogue.game()->ending, Ending::forfeit);
    EXPECT_TRUE(v.mover->dialogue.wants_new_game());
    EXPECT_EQ(std::ranges::count_if(v.n.take_log(), testing::Matches(HasSubstr("ended: "))), 1);
  }
}

TEST(Versus, AMoveOutOfTurnIsRefused) {
  Versus v;
  v.n.receive(v.other->id, "Move 0,0\n");
  EXPECT_EQ(v.n.heard(v.other->id), "Illegal Move: it is not your turn\n" + closed);
}

}  // namespace
}  // namespace test
