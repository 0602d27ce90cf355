// Who keeps what as players come and go. The decision itself is in seating_test.cpp.

#include <fmt/format.h>

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::Role;
using hangman::RoomState;
using testing::ElementsAre;
using testing::IsEmpty;

Lines names_in(const RoomState& room) {
  Lines names;
  for (const hangman::Member& member : room.members) {
    names.push_back(member.name + (member.role == Role::away ? " (away)" : ""));
  }
  return names;
}

TEST(Setters, OneWhoseSeatWasGivenAwayStillDoesNotGuessTheirWord) {
  Friends f{rules_with("dog"), {.max_clients = 9, .max_room_size = 3}};
  const Id cy = f.join(staying("Cy"));
  f.finish_the_word();
  f.say(f.ada, "word zebra");
  f.disconnect(f.ada);
  f.disconnect(cy);
  const Id di = f.join(staying("Di"));  // in what was Ada's seat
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

TEST(Setters, ANamesakeGuessesIfTheSetterHasAnsweredThePing) {
  Friends f;
  f.finish_the_word();
  f.say(f.ada, "word zebra");
  f.say(f.bob, "ready");
  const Id other = f.join(staying("Ada"));
  f.say(f.ada, "pong");
  EXPECT_EQ(f.role_of(other), Role::guessing);
}

/// Ada sets a word, and then she and a second Ada both lose their connections and come back.
/// The room cannot tell which of the two set it.
struct TwoWhoMayBeTheSetter : Friends {
  TwoWhoMayBeTheSetter() : Friends{rules_with("dog"), {.max_clients = 9}} {
    const Id namesake = join(staying("Ada"));
    say(ada, "pong");
    finish_the_word();
    say(ada, "word zebra");
    disconnect(ada);
    disconnect(namesake);
    ada = join(staying("Ada"));
    other_ada = join(staying("Ada"));
    say(ada, "pong");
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
  h.say(h.join(staying("Ada")), "word zebra");
  const Id back = h.join(staying("Ada"));
  h.pass(2s);  // the first connection does not answer the ping
  const Id other = h.join(staying("Ada"));
  h.say(back, "pong");
  const RoomState room = h.state(other);
  EXPECT_EQ(room.setter, 0);
  EXPECT_EQ(room.turn, 1);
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

/// From the open queue, back in it with the list "animals" and the word "jinx".
Id requeued_ada(HangmanLobby& h, std::string_view start_of_one_who_waits = "") {
  const auto [bob, ada] = h.pair("2 name=Bob stay=1", "2 name=Ada stay=1");
  h.say(bob, "solve dog");
  h.say(ada, "list animals");
  h.say(ada, "word jinx");
  if (!start_of_one_who_waits.empty()) {
    const Id waiting = h.join(start_of_one_who_waits);
    h.say(waiting, "word quiz");
    h.heard(waiting);
  }
  h.heard(ada);
  h.disconnect(bob);
  return ada;
}

TEST(Requeuing, KeepsTheListOfThePlayersStartThoughThePartnersWasPlayed) {
  for (const std::string bobs_list : {"", " list=default"}) {
    HangmanLobby h;
    const auto [bob, ada] = h.pair("2 stay=1" + bobs_list, "2 stay=1 list=animals");
    h.say(bob, "solve dog");
    h.disconnect(bob);
    h.say(ada, "ready");
    EXPECT_EQ(h.state(ada).phase, hangman::RoomState::Phase::waiting);
    EXPECT_EQ(h.state(ada).list, "animals");
  }
}

TEST(Requeuing, KeepsTheListThatThePlayerChoseLast) {
  HangmanLobby h;
  const auto [bob, ada] = h.pair("2 stay=1", "2 stay=1 list=default");
  h.say(bob, "solve dog");
  h.say(ada, "list animals");
  h.disconnect(bob);
  h.say(ada, "ready");
  EXPECT_EQ(h.state(ada).list, "animals");
}

TEST(Requeuing, KeepsTheListAndTheWordAndIntroducesTheNextPartner) {
  HangmanLobby h;
  const Id ada = requeued_ada(h);
  EXPECT_THAT(h.heard(ada), ElementsAre("* Bob has left", "Waiting for other player!"));
  const Id cy = h.join("2 name=Cy stay=1");
  EXPECT_THAT(h.heard(ada), ElementsAre("Game Starting!", "* You are Player 1; your partner is Cy",
                                        "* Ada set this word", "Waiting on Player 2...", "[____|]",
                                        "Misses left: 6"));
  h.say(cy, "solve jinx");
  h.say(cy, "ready");
  h.heard(ada);
  h.say(ada, "ready");
  EXPECT_THAT(h.heard(ada), ElementsAre("* You are ready", "Game Starting!",
                                        "* This word is from the list animals", "Your Turn!",
                                        "[___|]", "Misses left: 6"));
}

TEST(Requeuing, IfBothHaveAWordEachIsPlayedInTurn) {
  HangmanLobby h;
  const Id ada = requeued_ada(h, "2 name=Cy stay=1");
  const Id cy = ada + 1;
  EXPECT_EQ(h.state(ada).setter, 1);
  h.say(ada, "solve quiz");
  h.say(cy, "ready");
  EXPECT_EQ(h.state(cy).setter, 2);
  h.say(cy, "solve jinx");
  EXPECT_EQ(h.state(cy).won, 2);
  EXPECT_EQ(h.state(cy).list, "animals");
}

TEST(State, GoesOutOnceForEachEventAndOnlyToTheSenderIfNothingChanged) {
  Friends f;
  const Id cy = f.join("2 room=tiger name=Cy stay=0");
  const auto states_after = [&f](Id sender, std::string_view text) {
    f.take_sent(f.ada);
    f.say(sender, text);
    return std::ranges::count_if(f.take_sent(f.ada), [](const std::string& packet) {
      return readable(packet).starts_with("@room");
    });
  };
  EXPECT_EQ(states_after(f.bob, "hint"), 0);
  EXPECT_EQ(states_after(f.ada, "hint"), 1);
  EXPECT_EQ(states_after(f.ada, "d"), 1);
  EXPECT_EQ(states_after(f.bob, "solve dog"), 1);  // which also sends Cy away
  EXPECT_EQ(f.state(cy).outcome, hangman::Outcome::won);
  EXPECT_EQ(states_after(f.bob, "ready"), 1);
  EXPECT_EQ(states_after(f.ada, "ready"), 1);
}

TEST(State, AHundredWhoAreReadyAtOnceAreEachSentLessThanAnOutboxHolds) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 100, .max_room_size = 100}};
  std::vector<Id> members;
  while (members.size() < 100) {
    members.push_back(h.join(staying(fmt::format("{:x<24}", members.size()))));
  }
  h.say(members.front(), "solve dog");
  h.pass(1s);
  h.heard(members.front());
  for (const Id member : members) {
    h.say(member, "ready");
  }
  std::size_t bytes = 0;
  for (const std::string& packet : h.take_sent(members.front())) {
    bytes += packet.size();
  }
  EXPECT_LT(bytes, 32 * 1024);
  h.pass(100ms);
  EXPECT_EQ(h.state(members.front()).phase, RoomState::Phase::playing);
  EXPECT_THAT(h.state(members.front()).members, testing::SizeIs(100));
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

TEST(Bots, AreMarkedAndOneThatComesBetweenWordsStartsNoCountdown) {
  Friends f;
  f.finish_the_word();
  f.join(staying("Bot") + " bot=1");
  EXPECT_EQ(f.state(f.ada).members.back(), (hangman::Member{3, Role::undecided, "Bot", true}));
  EXPECT_EQ(f.state(f.ada).room_clock, std::nullopt);
}

TEST(Pairing, AnOlderClientWhoseListAReloadHasLeftUnplayableMakesWay) {
  HangmanLobby h;
  const Id older = h.join("2");
  h.heard(older);
  h.game.configure(rules_with("café"), {});
  EXPECT_THAT(h.heard(h.join("2 stay=1")), ElementsAre("Waiting for other player!"));
  EXPECT_THAT(
      h.heard(older),
      ElementsAre(testing::StartsWith("Error! The list default has no word of only"), closed));
}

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

}  // namespace
}  // namespace test
