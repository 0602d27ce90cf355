// How members are labelled, and which seats a name finds.

#include "lobby/text/refusals.hpp"
#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using hangman::Role;
using hangman::RoomState;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

Lines names_in(const RoomState& room) {
  Lines names;
  for (const hangman::Member& member : room.members) {
    names.push_back(member.name + (member.role == Role::away ? " (away)" : ""));
  }
  return names;
}

TEST(Names, TwoOfOneNameAreToldApartAndKeepTheirLabels) {
  HangmanLobby h;
  const Id first = h.join(staying("Ada"));
  const Id second = h.join(staying("Ada"));
  h.say(first, "pong");
  EXPECT_THAT(names_in(h.state(first)), ElementsAre("Ada", "Ada#2"));
  h.say(first, "d");
  h.heard(first);
  h.say(second, "SAY hello");
  h.disconnect(second);
  h.join(staying("Ada"));
  h.say(first, "pong");
  EXPECT_THAT(h.heard(first), ElementsAre("<Ada#2> hello", "* Ada#2 has left", "Your Turn!",
                                          "[d__|]", "Misses left: 6", "@ping", "* Ada#2 is back"));
}

TEST(Names, AnEmptySeatIsShownUntilTheNextWordAndCanStillBeTakenBack) {
  Friends f;
  f.disconnect(f.bob);
  f.finish_the_word();
  EXPECT_THAT(names_in(f.state(f.ada)), ElementsAre("Ada", "Bob (away)"));
  f.say(f.ada, "ready");
  EXPECT_THAT(names_in(f.state(f.ada)), ElementsAre("Ada"));
  f.join(staying("Bob"));
  EXPECT_THAT(f.heard(f.ada), ElementsAre("* Bob is back"));
  EXPECT_THAT(names_in(f.state(f.ada)), ElementsAre("Ada", "Bob"));
}

TEST(Namesakes, OneWhoAnswersThePingKeepsTheirSeatBesideAnOlderClient) {
  HangmanLobby h;
  const auto [ada, older] = h.pair("2 room=den name=Ada stay=1", "2 room=den name=Bob");
  const Id namesake = h.join("2 room=den name=Ada stay=1");
  h.say(ada, "pong");
  EXPECT_THAT(h.heard(namesake), ElementsAre("Error! " + std::string{text::room_in_use}, closed));
  EXPECT_THAT(h.heard(ada), ElementsAre("@ping"));
  EXPECT_THAT(h.heard(older), IsEmpty());
}

TEST(Namesakes, ASoloGameAndTheOpenQueueAreNotSearchedForEachOther) {
  HangmanLobby h;
  const Id alone = h.join("0 name=Ada stay=1");
  h.heard(alone);
  EXPECT_THAT(h.heard(h.join("2 name=Ada stay=1")), ElementsAre("Waiting for other player!"));
  EXPECT_THAT(h.heard(alone), IsEmpty());
}

TEST(Names, MatchInAnyCase) {
  Friends f;
  f.say(f.ada, "x");
  f.say(f.bob, "d");
  f.disconnect(f.bob);
  const Id back = f.join(staying("bob"));
  EXPECT_THAT(f.heard(f.ada), Contains("* Bob is back"));
  f.say(f.ada, "o");
  f.say(back, "g");
  EXPECT_THAT(f.state(back).round->players, ElementsAre(hangman::Contribution{"Ada", 1, 0, 0},
                                                        hangman::Contribution{"Bob", 2, 1, 0}));
  f.join(staying("BOB"));
  f.say(back, "PONG");
  EXPECT_THAT(names_in(f.state(back)), ElementsAre("Ada", "Bob", "BOB#2"));
}

TEST(Names, OneThatClaimsNoSeatNeitherFindsOneNorIsFound) {
  for (const auto& [first, second] :
       {std::pair{" claim=0", " claim=0"}, {"", " claim=0"}, {" claim=0", ""}}) {
    HangmanLobby h;
    const Id frozen = h.join(std::string{"0 name=student stay=1 key=a"} + first);
    h.say(frozen, "d");
    h.heard(frozen);
    EXPECT_THAT(h.heard(h.join(std::string{"0 name=student stay=1 key=b"} + second)),
                Contains("[___|]"));
    EXPECT_THAT(h.heard(frozen), IsEmpty());
  }
}

TEST(Names, ABotThatWasCalledGoesToWhoeverWaitsAndNotToAnotherBotsSeat) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 4}};
  h.pair("2 name=Ada stay=1", "2 name=Bot stay=1 bot=1 key=a claim=0");
  const Id bob = h.join("2 name=Bob stay=1");
  h.join("2 name=Bot stay=1 bot=1 key=b claim=0");
  EXPECT_THAT(names_in(h.state(bob)), ElementsAre("Bob", "Bot"));
}

}  // namespace
}  // namespace test
