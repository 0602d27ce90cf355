#include <set>

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::Outcome;
using hangman::Role;
using hangman::RoomState;
using testing::ElementsAre;
using testing::IsEmpty;

/// The '@' messages that `id` was sent since the last call, and that begin with one of `kinds`.
Lines cues(HangmanLobby& h, Id id, const Lines& kinds) {
  Lines found;
  for (const std::string& packet : h.take_sent(id)) {
    const std::string text = readable(packet);
    if (std::ranges::count(kinds, text.substr(0, text.find(' '))) > 0) {
      found.push_back(text);
    }
  }
  return found;
}

const Lines record_kinds{"@round", "@played", "@brought"};

TEST(Rounds, TheRecordGoesOutWhenAWordEndsAndToWhoeverComesLater) {
  Friends f;
  f.say(f.ada, "d");
  f.say(f.bob, "x");
  f.say(f.ada, "o");
  EXPECT_THAT(cues(f, f.ada, record_kinds), IsEmpty());
  f.say(f.bob, "g");
  EXPECT_THAT(
      cues(f, f.ada, record_kinds),
      ElementsAre("@round 1", "@played won 1 dog", "@brought 2 0 0 Ada", "@brought 1 1 0 Bob"));
  f.say(f.ada, "word jinx");
  f.say(f.bob, "ready");
  f.receive(f.bob, guesses("jabcdef"));
  f.disconnect(f.ada);
  const Lines record{"@round 1", "@played won 1 dog", "@played lost 6 jinx", "@brought 2 0 1 Ada",
                     "@brought 2 1 0 Bob"};
  EXPECT_EQ(cues(f, f.join(staying("Cy")), record_kinds), record);
  EXPECT_EQ(cues(f, f.join(staying("Ada")), record_kinds), record);
}

TEST(Rounds, TheTenthWordEndsOneAndTheRecordStandsUntilTheNextBegins) {
  HangmanLobby h;
  const Id id = h.join("0 name=Ada stay=1");
  for (std::size_t word = 1; word <= 10; ++word) {
    h.say(id, "ready");
    EXPECT_EQ(h.state(id).word_number(), word);
    EXPECT_FALSE(h.state(id).round->is_over());
    h.receive(id, word <= 7 ? message("solve dog") : guesses("abcefh"));
  }
  const hangman::Round round = *h.state(id).round;
  EXPECT_TRUE(round.is_over());
  EXPECT_EQ(round.score().found, 7);
  EXPECT_THAT(round.players, ElementsAre(hangman::Contribution{"Ada", 0, 7, 0}));
  h.say(id, "ready");
  EXPECT_EQ(h.state(id).round, (hangman::Round{.number = 2, .best = round.score()}));
  EXPECT_EQ(h.state(id).won, 7);
}

TEST(Rounds, AWordThatTheHostKeepsSecretIsRecordedAsItsBoard) {
  hangman::Rules rules = rules_with("dog");
  rules.reveal_word = false;
  HangmanLobby h{rules};
  const Id id = h.join("0 stay=1");
  h.receive(id, guesses("oabcefh"));
  EXPECT_THAT(h.state(id).round->words, ElementsAre(hangman::PlayedWord{Outcome::lost, 6, "_o_"}));
}

TEST(Rounds, ThereAreNoneForASingleWordOrWithAPlainClient) {
  HangmanLobby h;
  EXPECT_EQ(h.state(h.join("0 stay=0")).round, std::nullopt);
  EXPECT_EQ(h.state(h.pair("2 stay=1", "2").first).round, std::nullopt);
}

hangman::Rules rules_with_clues() {
  hangman::Rules rules;
  rules.lists = {{"default", {{"dog"}}},
                 {"animals", {{"cat", "It purrs"}, {"owl", "It hoots"}}},
                 {"everyday", {{"door"}}},
                 {"food", {{"pie", "It is baked"}}}};
  rules.default_is_built_in = true;
  return rules;
}

TEST(Mix, DealsEveryWordThatHasAClueAndSaysWhichListItIsFrom) {
  HangmanLobby h{rules_with_clues()};
  const Id id = h.join("0 stay=1");
  std::multiset<std::string> dealt;
  for (int word = 0; word < 3; ++word) {
    EXPECT_EQ(h.state(id).list, "mix");
    h.receive(id, guesses("bdfghj"));
    dealt.insert(h.state(id).source + " " + h.state(id).revealed_word);
    h.say(id, "ready");
  }
  EXPECT_THAT(dealt, ElementsAre("animals cat", "animals owl", "food pie"));
}

TEST(Mix, IsForEveryExtendedClientWhereNobodyHasChosen) {
  const auto list_for = [](const hangman::Rules& rules, const Lines& starts) {
    HangmanLobby h{rules};
    const Id first = h.join(starts.front());
    std::for_each(starts.begin() + 1, starts.end(), [&h](const auto& start) { h.join(start); });
    return h.state(first).list;
  };
  hangman::Rules rules = rules_with_clues();
  EXPECT_EQ(list_for(rules, {"0 v=1"}), "mix");
  EXPECT_EQ(list_for(rules, {"0 list=default stay=1"}), "default");
  EXPECT_EQ(list_for(rules, {"2 stay=1", "2 stay=1"}), "mix");
  EXPECT_EQ(list_for(rules, {"2 stay=1", "2 list=food stay=1"}), "food");
  EXPECT_EQ(list_for(rules, {"2 stay=1", "2"}), "default");
  rules.default_is_built_in = false;
  EXPECT_EQ(list_for(rules, {"0 stay=1"}), "default");
  EXPECT_EQ(list_for(rules, {"0 list=Mix stay=1"}), "mix");
}

TEST(Mix, IsNeverDealtToAPlainClient) {
  HangmanLobby h{rules_with_clues()};
  const Id id = h.join("0");
  h.receive(id, guesses("dog"));
  EXPECT_THAT(h.heard_in_full(id), ElementsAre("[___|]", "[d__|]", "[do_|]", "[dog|]", "You Win!",
                                               "Game Over!", closed));
}

TEST(Lists, AreSentWithTheirSizesOnSeatingAndAfterAReload) {
  HangmanLobby h{rules_with_clues()};
  const Id id = h.join("0 stay=1");
  EXPECT_THAT(cues(h, id, {"@list"}),
              ElementsAre("@list 3 mix", "@list 1 default", "@list 2 animals", "@list 1 everyday",
                          "@list 1 food"));
  h.say(id, "d");
  EXPECT_THAT(cues(h, id, {"@list"}), IsEmpty());
  h.game.configure(rules_with("cat"), {});
  h.say(id, "o");
  EXPECT_THAT(cues(h, id, {"@list"}), ElementsAre("@list 1 default", "@list 1 animals"));
}

TEST(Skipping, CostsNothingBeforeThirtySecondsAndThenMakesAWatcher) {
  Friends f;
  f.pass(30s - 1ms);
  f.say(f.bob, "skip");
  f.say(f.ada, "skip");
  EXPECT_THAT(f.heard(f.bob),
              ElementsAre("* A turn can be skipped once it has lasted 30 s; that is in 1 s"));
  EXPECT_THAT(f.heard(f.ada), ElementsAre("* You can skip only someone else's turn"));
  EXPECT_EQ(f.state(f.bob).skip_clock, 1ms);
  EXPECT_EQ(f.state(f.ada).skip_clock, std::nullopt);
  f.pass(1ms);
  f.say(f.bob, "SKIP");
  EXPECT_THAT(f.heard(f.ada), ElementsAre("* Bob skipped your turn, so you are watching",
                                          "Waiting on Player 2...", "[___|]", "Misses left: 6"));
  EXPECT_THAT(f.heard(f.bob), ElementsAre("* Ada was skipped by Bob, and is watching", "Your Turn!",
                                          "[___|]", "Misses left: 6"));
  EXPECT_EQ(f.role_of(f.ada), Role::watching);
  EXPECT_EQ(f.state(f.ada).skip_clock, 30s);
}

TEST(Skipping, ComingBackDoesNotPutItOff) {
  KeyedFriends f;
  f.pass(28s);
  const Id back = f.join(adas_start);
  f.pass(2s);
  f.say(f.bob, "skip");
  EXPECT_EQ(f.state(back).member(1)->role, Role::watching);
}

TEST(Typing, TheOthersSeeItAndTheCountdownWaitsAndThenGoesOn) {
  Friends f;
  f.finish_the_word();
  f.say(f.bob, "ready");
  f.pass(15s);
  f.say(f.ada, "typing on");
  EXPECT_TRUE(f.state(f.bob).member(1)->is_typing);
  EXPECT_EQ(f.state(f.bob).room_clock, std::nullopt);
  f.pass(60s);
  f.say(f.ada, "typing off");
  EXPECT_FALSE(f.state(f.bob).member(1)->is_typing);
  EXPECT_EQ(f.state(f.bob).room_clock, 5s);
}

TEST(Typing, HoldsABreakForNinetySecondsInAll) {
  Friends f;
  f.finish_the_word();
  f.say(f.bob, "ready");
  for (const auto time : {50s, 40s}) {
    f.say(f.ada, "typing off");
    f.say(f.ada, "typing on");
    EXPECT_EQ(f.state(f.bob).room_clock, std::nullopt);
    f.pass(time);
  }
  f.say(f.ada, "typing on");
  EXPECT_EQ(f.state(f.bob).room_clock, 20s);
  f.pass(20s);
  EXPECT_EQ(f.state(f.bob).phase, RoomState::Phase::playing);
}

TEST(Typing, EndsWithTheWordOrTheTypistAndAWrongOneGetsOneLine) {
  Friends f;
  f.say(f.ada, "typing on");
  f.say(f.ada, "typing");
  EXPECT_THAT(
      f.heard(f.ada),
      ElementsAre(
          "* No word can be set now: a word is set between words; wait until this one is over",
          "* Give typing on or typing off"));
  f.finish_the_word();
  const Id cy = f.join(staying("Cy"));
  f.say(f.ada, "typing on");
  f.say(cy, "typing on");
  f.say(f.bob, "ready");
  f.disconnect(cy);
  EXPECT_EQ(f.state(f.bob).phase, RoomState::Phase::resting);
  f.say(f.ada, "Word jinx");
  EXPECT_EQ(f.state(f.bob).phase, RoomState::Phase::playing);
  EXPECT_EQ(f.state(f.bob).setter, 1);
}

}  // namespace
}  // namespace test
