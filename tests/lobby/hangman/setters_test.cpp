// Who may have set a word, and so must not guess it.

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::Role;
using hangman::RoomState;
using testing::ElementsAre;

TEST(Setters, OneWhoRunsTheCommandAgainStillDoesNotGuessTheirWord) {
  Friends f{rules_with("dog"), {.max_clients = 9, .max_room_size = 3}};
  const Id cy = f.join(staying("Cy"));
  f.finish_the_word();
  f.say(f.ada, "word zebra");
  f.disconnect(f.ada);
  f.disconnect(cy);
  const Id di = f.join(staying("Di"));
  f.say(f.bob, "ready");
  const Id back = f.join(staying("Ada"));
  EXPECT_EQ(f.role_of(back), Role::setting);
  EXPECT_EQ(f.state(di).setter, f.state(back).you);
  f.say(f.bob, "solve zebra");
  EXPECT_THAT(f.heard(back), ElementsAre("* Bob tried \"zebra\": correct", "[zebra|]",
                                         "They found your word!", "* Won 2, lost 0"));
  EXPECT_THAT(f.heard(di), ElementsAre("* Bob tried \"zebra\": correct", "[zebra|]", "You Win!",
                                       "* Won 2, lost 0"));
}

TEST(Setters, ANamesakeGuessesIfTheSetterIsHere) {
  Friends f;
  f.finish_the_word();
  f.say(f.ada, "word zebra");
  f.say(f.bob, "ready");
  const Id other = f.join(staying("Ada"));
  EXPECT_EQ(f.role_of(other), Role::guessing);
}

/// Ada sets a word, and then she and a second Ada both lose their connections and come back.
/// The room cannot tell which of the two set it.
struct TwoWhoMayBeTheSetter : Friends {
  TwoWhoMayBeTheSetter() : Friends{rules_with("dog"), {.max_clients = 9}} {
    const Id namesake = join(staying("Ada"));
    finish_the_word();
    say(ada, "word zebra");
    disconnect(ada);
    disconnect(namesake);
    ada = join(staying("Ada"));
    other_ada = join(staying("Ada"));
  }

  Id other_ada = 0;
};

TEST(Setters, AWordThatEveryoneMayHaveSetGivesWayToOneFromTheList) {
  TwoWhoMayBeTheSetter f;
  EXPECT_EQ(f.role_of(f.ada), Role::setting);
  EXPECT_EQ(f.role_of(f.other_ada), Role::setting);
  f.disconnect(f.bob);
  EXPECT_THAT(f.heard(f.ada),
              testing::IsSupersetOf({"* Any of you may have set the next word, so it is dropped",
                                     "* This word is from the list default"}));
  EXPECT_EQ(f.role_of(f.ada), Role::guessing);
  EXPECT_EQ(f.role_of(f.other_ada), Role::guessing);
}

TEST(Setters, AFirstWordThatBothMayHaveSetGivesWayToo) {
  HangmanLobby h;
  h.say(h.join(adas_start), "word zebra");
  h.join(staying("Ada"));
  h.pass(2s);  // the first connection does not answer the ping
  h.pass(lobby::short_drop);
  const Id other = h.join(staying("Ada"));
  const RoomState room = h.state(other);
  EXPECT_EQ(room.setter, 0);
  EXPECT_EQ(room.phase, RoomState::Phase::playing);
}

TEST(Setters, OneWhoMayHaveSetTheOldWordIsReadyForItsReplacement) {
  TwoWhoMayBeTheSetter f;
  f.say(f.ada, "word jinx");
  EXPECT_EQ(f.role_of(f.ada), Role::setting);
  EXPECT_EQ(f.role_of(f.other_ada), Role::ready);
}

TEST(Setters, ARoomDoesNotRememberWordsThatAreInNoList) {
  Friends f;
  f.finish_the_word();
  for (const std::string word : {"yak", "emu"}) {
    f.say(f.ada, "word " + word);
    f.say(f.bob, "ready");
    f.say(f.bob, "solve " + word);
  }
  // Only a reload can show what is remembered. With "dog" played, a forgotten "yak" must be next.
  f.game.configure(rules_listing({{"dog"}, {"emu"}, {"yak"}}), {});
  f.say(f.ada, "ready");
  f.say(f.bob, "ready");
  f.say(f.ada, "solve yak");
  EXPECT_EQ(f.state(f.bob).won, 4);
}

TEST(Setters, AWordThatAReloadHasAddedToTheListIsNotDealtStraightAfterItWasSet) {
  Friends f;
  f.finish_the_word();
  f.say(f.ada, "word yak");
  f.say(f.bob, "ready");
  f.say(f.bob, "solve yak");
  f.game.configure(rules_listing({{"dog"}, {"yak"}}), {});
  f.say(f.ada, "ready");
  f.say(f.bob, "ready");
  f.say(f.ada, "solve dog");
  EXPECT_EQ(f.state(f.bob).won, 3);
}

TEST(Setters, OneWhoseWordIsNotFoundIsToldSo) {
  Friends f;
  f.finish_the_word();
  f.say(f.ada, "word jinx");
  f.say(f.bob, "ready");
  f.receive(f.bob, guesses("abcde"));
  f.heard(f.ada);
  f.say(f.bob, "f");
  EXPECT_THAT(f.heard(f.ada),
              ElementsAre("* Bob guessed f: incorrect", "[____|abcdef]", "Your word beat them!",
                          "The word was: jinx", "* Won 1, lost 1"));
}

TEST(Setters, AClueDoesNotGiveItsWordAway) {
  Friends f;
  f.finish_the_word();
  f.say(f.ada, "word zebra: A ZEBRA has stripes");
  f.say(f.bob, "ready");
  EXPECT_EQ(f.state(f.bob).clue, hangman::masked_clue({"zebra", "A ZEBRA has stripes"}));
  EXPECT_NE(f.state(f.bob).clue, "A ZEBRA has stripes");
}

TEST(Setters, AKeySaysExactlyWhoSetTheWord) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 9}};
  const auto [ada, bob] = h.pair(staying("Ada") + " key=a", staying("Bob"));
  const Id namesake = h.join(staying("Ada") + " key=n");
  h.say(ada, "pong");
  h.say(ada, "solve dog");
  h.say(ada, "word zebra");
  h.say(bob, "ready");
  h.say(namesake, "ready");
  h.disconnect(ada);
  h.drop_for_long(namesake);
  EXPECT_EQ(h.state(h.join(staying("Ada") + " key=n")).members.at(2).role, Role::guessing);
  EXPECT_EQ(h.state(h.join(staying("Ada") + " key=a")).members.at(0).role, Role::setting);
}

}  // namespace
}  // namespace test
