// How members are labelled, and that a name finds no seat.

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;

TEST(Names, TwoOfOneNameAreToldApartAndKeepTheirLabels) {
  HangmanLobby h;
  const Id first = h.join(adas_start);
  const Id second = h.join(staying("Ada"));
  h.say(first, "pong");
  EXPECT_THAT(names_in(h.state(first)), ElementsAre("Ada", "Ada#2"));
  h.say(first, "d");
  h.heard(first);
  h.say(second, "SAY hello");
  h.disconnect(second);
  h.join(staying("Ada"));
  h.say(first, "PONG");
  EXPECT_THAT(h.heard(first),
              ElementsAre("<Ada#2> hello", "* Ada#2 has left", "Your Turn!", "[d__|]",
                          "Misses left: 6", "@ping", "* Ada#2 has joined"));
}

TEST(Names, AnEmptySeatIsShownUntilTheNextWord) {
  Friends f;
  f.disconnect(f.bob);
  f.finish_the_word();
  EXPECT_THAT(names_in(f.state(f.ada)), ElementsAre("Ada", "Bob (away)"));
  f.say(f.ada, "ready");
  EXPECT_THAT(names_in(f.state(f.ada)), ElementsAre("Ada"));
  f.join(staying("Bob"));
  EXPECT_THAT(f.heard(f.ada), ElementsAre("* Bob has joined"));
  EXPECT_THAT(names_in(f.state(f.ada)), ElementsAre("Ada", "Bob"));
}

TEST(Names, MatchInAnyCase) {
  Friends f;
  f.say(f.ada, "x");
  f.say(f.bob, "d");
  f.disconnect(f.bob);
  const Id back = f.join(staying("bob"));
  EXPECT_THAT(f.heard(f.ada), Contains("* bob has joined"));
  f.say(f.ada, "o");
  f.say(back, "g");
  EXPECT_THAT(f.state(back).round->players, ElementsAre(hangman::Contribution{"Ada", 1, 0, 0},
                                                        hangman::Contribution{"Bob", 2, 1, 0}));
  f.join(staying("BOB"));
  EXPECT_THAT(names_in(f.state(back)), ElementsAre("Ada", "bob", "BOB#2"));
}

TEST(Names, LeadIntoNoSoloGameAndNoGameOfTheQueueWhetherItsLinkIsSilentOrClosed) {
  for (const std::string start : {"0 name=Ada stay=1", "2 name=Ada stay=1", "2 stay=1"}) {
    for (const auto closed_for : {0s, 1s, 20s}) {
      SCOPED_TRACE(fmt::format("{}, closed for {} s", start, closed_for.count()));
      HangmanLobby h{rules_with("dog"), {.max_clients = 9}};
      const auto [ada, bob] =
          h.pair(start + " key=a", start.front() + std::string{" name=Bob stay=1"});
      h.say(ada, "d");
      if (closed_for > 0s) {
        h.disconnect(ada);
        h.pass(closed_for);
      }
      h.heard(ada);
      const Id stranger = h.join(start + " key=s");
      h.pass(2s);
      h.say(bob, "say psst");
      EXPECT_THAT(h.heard(stranger),
                  testing::Each(testing::Not(testing::AnyOf("[d__|]", "<Bob> psst"))));
      EXPECT_THAT(names_in(h.state(stranger)), testing::SizeIs(1));
      EXPECT_THAT(h.heard(ada), testing::Not(Contains("@ping")));
      EXPECT_THAT(h.heard(h.join(start + " key=a")), Contains("[d__|]"));
    }
  }
}

TEST(Names, ABotThatWasCalledGoesToWhoeverWaitsAndNotToAnotherBotsSeat) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 4}};
  h.pair("2 name=Ada stay=1", "2 name=Bot stay=1 bot=1 key=a");
  const Id bob = h.join("2 name=Bob stay=1");
  h.join("2 name=Bot stay=1 bot=1 key=b");
  EXPECT_THAT(names_in(h.state(bob)), ElementsAre("Bob", "Bot"));
}

}  // namespace
}  // namespace test
