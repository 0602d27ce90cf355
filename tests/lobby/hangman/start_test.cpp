// Starts that are ambiguous, late, or followed at once by more.

#include "lobby/hangman/start.hpp"

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(LoneCharacter, StartsItsGameAfterASecondOfSilence) {
  HangmanLobby h;
  const Id solo = h.connect(h.game);
  const Id first = h.connect(h.game);
  h.receive(solo, "0");
  h.receive(first, "2");
  h.pass(999ms);
  EXPECT_THAT(h.heard(solo), IsEmpty());
  h.pass(1ms);
  h.say(solo, "d");
  EXPECT_THAT(h.heard(solo), ElementsAre("[___|]", "[d__|]"));
  EXPECT_THAT(h.heard(first), ElementsAre("Waiting for other player!"));
}

TEST(LoneCharacter, IsALengthIfMoreFollowsHoweverSlowlyTheRestComes) {
  for (const std::size_t length : {48U, 50U}) {
    HangmanLobby h;
    const Id id = h.connect(h.game);
    const std::string start = message(fmt::format("{:x<{}}", "0 list=animals v=", length));
    h.receive(id, start.substr(0, 1));
    h.pass(900ms);
    h.receive(id, start.substr(1, 1));
    h.pass(100s);
    EXPECT_EQ(h.lobby.next_deadline(), lobby::TimePoint{120s});
    h.receive(id, start.substr(2) + guesses("c"));
    EXPECT_THAT(h.heard(id), ElementsAre("[___|]", "[c__|]"));
  }
}

TEST(LoneCharacter, ATwoIsStillALengthIfAStartFollowsBeforeAPartnerComes) {
  HangmanLobby h;
  const Id late = h.connect(h.game);
  const std::string start = message(fmt::format("{:x<50}", "2 room=tiger name=Ada stay=1 v="));
  h.receive(late, start.substr(0, 1));
  h.pass(1300ms);
  h.receive(late, start.substr(1, 7));
  h.receive(late, start.substr(8));
  EXPECT_THAT(h.heard(h.join("2")), Contains("Waiting for other player!"));
  h.disconnect(late + 1);
  EXPECT_THAT(h.heard(h.join(staying("Bob"))), Contains("* You are Player 2; your partner is Ada"));
}

TEST(LoneCharacter, WhatFollowsATwoAndIsNoStartIsReadAsMessages) {
  HangmanLobby h;
  const Id first = h.connect(h.game);
  h.receive(first, "2");
  h.pass(1s);
  h.say(first, "x");  // too early, and so ignored
  h.join("2");
  h.heard(first);
  h.say(first, "d");
  EXPECT_THAT(h.heard(first), Contains("Correct!"));
}

TEST(Starts, OursAreNeverAsLongAsALoneCharacter) {
  for (std::size_t letters = 1; letters <= 24; ++letters) {
    const hangman::Start start{.two_players = true,
                               .extended = true,
                               .room = std::string(letters, 'r'),
                               .name = "Alexander-the-Great",
                               .stay = true};
    const std::string bytes = encode(start);
    EXPECT_THAT(bytes.front(), testing::AllOf(testing::Ne('0'), testing::Ne('2')));
    EXPECT_EQ(std::get<hangman::Start>(hangman::parse_start(bytes.substr(1), true)), start);
  }
}

TEST(HalfClose, ALoneCharacterIsAnsweredFirst) {
  for (const auto& [start, answer] :
       {std::pair{"0", "[___|]"}, {"2", "Waiting for other player!"}}) {
    HangmanLobby h;
    const Id id = h.connect(h.game);
    h.receive(id, start);
    h.lobby.input_ended(id, h.now);
    EXPECT_THAT(h.heard(id), ElementsAre(answer, closed));
  }
}

TEST(HalfClose, SoIsAStartThatWaitsForAPingWithAllThatFollowedIt) {
  for (const bool is_answered : {true, false}) {
    HangmanLobby h;
    const Id namesake = h.join(adas_start);
    const Id id = h.join(staying("Ada"));
    h.receive(id, message("ping"));
    h.lobby.input_ended(id, h.now);
    EXPECT_THAT(h.heard(id), IsEmpty());
    if (is_answered) {
      h.say(namesake, "pong");
    } else {
      h.pass(2s);
    }
    EXPECT_THAT(h.heard_in_full(id), testing::IsSupersetOf(Lines{"@hello", "@pong", closed}));
  }
}

TEST(Starts, OnlySoMuchMayFollowOneThatWaitsForAPing) {
  HangmanLobby h;
  h.join(adas_start);
  const Id id = h.join(staying("Ada"));
  h.receive(id, std::string(4097, '\0'));
  EXPECT_THAT(h.heard(id), ElementsAre(testing::StartsWith("Error! At most 4096 bytes"), closed));
}

TEST(Pairing, APlainClientWhoseListAReloadHasLeftUnplayableMakesWay) {
  HangmanLobby h;
  const Id plain = h.join("2");
  h.heard(plain);
  h.game.configure(rules_with("café"), {});
  EXPECT_THAT(h.heard(h.join("2 stay=1")), ElementsAre("Waiting for other player!"));
  EXPECT_THAT(
      h.heard(plain),
      ElementsAre(testing::StartsWith("Error! The list default has no word of only"), closed));
}

}  // namespace
}  // namespace test
