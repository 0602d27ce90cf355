// The commands that a member can send, and what a wrong one costs.

#include <algorithm>

#include "tests/lobby/hangman/friends.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using hangman::Role;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(Solving, AWrongWordCostsAMissAndTheTurnAndNonsenseCostsNothing) {
  Friends f;
  f.say(f.bob, "solve dog");
  EXPECT_THAT(f.heard(f.bob), ElementsAre("* You can solve only on your turn"));
  for (const char* nonsense : {"solve", "solve d0g", "solve \x1B[2J", "solve \xFF"}) {
    f.say(f.ada, nonsense);
    EXPECT_THAT(f.heard(f.ada), ElementsAre(StartsWith("* To solve, give the word")));
  }
  f.say(f.ada, "solve doge");
  EXPECT_THAT(f.heard(f.bob), ElementsAre("* Ada tried \"doge\": incorrect", "Your Turn!",
                                          "[___|*]", "Misses left: 5"));
  EXPECT_THAT(f.state(f.bob).wrong_solutions, ElementsAre("doge"));
  f.say(f.bob, "solve dog");
  EXPECT_THAT(f.state(f.bob).wrong_solutions, IsEmpty());
}

TEST(SettingAWord, TheSetterWatchesAndTheWordReachesNobodyBeforeTheEnd) {
  Friends f;
  f.finish_the_word();
  f.say(f.ada, "word Jinx: bad luck: twice");
  f.say(f.bob, "word other");
  EXPECT_THAT(f.heard(f.bob), ElementsAre("* Ada has set the next word, and is ready",
                                          "* Word not set: Ada has set the next word already"));
  f.say(f.bob, "ready");
  f.heard(f.ada);
  f.say(f.ada, "j");
  EXPECT_THAT(f.heard(f.ada), ElementsAre("Not your turn!"));
  f.receive(f.bob, guesses("abcde"));
  const Lines before_the_end = f.take_sent(f.bob);
  EXPECT_EQ(std::ranges::count(before_the_end, message("* Clue: bad luck: twice")), 1);
  EXPECT_THAT(before_the_end, Each(Not(HasSubstr("jinx"))));
  f.say(f.bob, "f");
  EXPECT_THAT(f.heard(f.bob), ElementsAre("Incorrect!", "[____|abcdef]", "You Lose :(",
                                          "The word was: jinx", "* Won 1, lost 1"));
  EXPECT_THAT(f.take_log(), Each(Not(HasSubstr("jinx"))));
}

TEST(SettingAWord, ABadOneGetsOneLineAndCostsNothing) {
  Friends f;
  f.say(f.ada, "word early");
  EXPECT_THAT(f.heard(f.ada), ElementsAre(HasSubstr("between words")));
  f.finish_the_word();
  for (const char* bad :
       {"word", "word ox", "word crocodile", "word r2d2", "word a&b", "word : clue"}) {
    f.say(f.ada, bad);
    EXPECT_THAT(f.heard(f.ada), ElementsAre(HasSubstr("3 to 8 letters"))) << bad;
  }
  for (const std::string& clue : Lines{"\x1B[2J", std::string(201, 'x')}) {
    f.say(f.ada, "word cat: " + clue);
    EXPECT_THAT(f.heard(f.ada), ElementsAre(HasSubstr("at most 200 bytes")));
  }
  EXPECT_EQ(f.role_of(f.ada), Role::undecided);
  EXPECT_THAT(f.heard(f.bob), IsEmpty());
}

TEST(SettingAWord, ItWaitsForAGuesserAndASetterWhoComesBackCannotGuess) {
  Friends f;
  f.finish_the_word();
  f.say(f.ada, "word jinx");
  f.pass(60s);
  f.say(f.bob, "ready");
  f.disconnect(f.ada);
  f.ada = f.join(staying("Ada"));
  EXPECT_EQ(f.role_of(f.ada), Role::setting);
  f.disconnect(f.bob);
  f.pass(29s);
  f.bob = f.join(staying("Bob"));
  EXPECT_THAT(f.heard(f.bob),
              ElementsAre("Game Starting!", "* You are Player 2; your partner is Ada",
                          "* Ada set this word", "Your Turn!", "[____|]", "Misses left: 6"));
  f.disconnect(f.bob);
  f.heard(f.ada);
  f.pass(30s);
  EXPECT_THAT(f.heard(f.ada),
              ElementsAre("* Nobody is guessing, so this word is over", "[____|]", "Misses left: 6",
                          "The word was: jinx", "* Won 1, lost 0"));
  EXPECT_EQ(f.state(f.ada).lost, 0);
}

TEST(Commands, AHostCanTurnChatAndPlayersWordsOff) {
  hangman::Rules rules = rules_with("dog");
  rules.chat = rules.player_words = false;
  Friends f{rules};
  f.say(f.ada, "say hi");
  f.say(f.ada, "word cat");
  EXPECT_THAT(f.heard(f.ada), ElementsAre(HasSubstr("turned chat off"), HasSubstr("words off")));
  f.say(f.ada, "solve rude");
  EXPECT_THAT(f.heard(f.bob), ElementsAre("* Ada tried to solve it: incorrect", "Your Turn!",
                                          "[___|*]", "Misses left: 5"));
  EXPECT_THAT(f.state(f.bob).wrong_solutions, IsEmpty());
  EXPECT_THAT(f.state(f.ada).wrong_solutions, ElementsAre("rude"));
}

TEST(Commands, WrongOnesSayWhatIsAllowedAndAFloodIsCut) {
  Friends f;
  for (const char* command : {"list", "list birds", "dance"}) {
    f.say(f.ada, command);
  }
  EXPECT_THAT(f.heard(f.ada),
              ElementsAre("* The list in play is default. On offer: default, animals",
                          "* No such word list. On offer: default, animals",
                          "* No such command. There are say, solve, hint, skip, word, typing, "
                          "list, level, open, close and ready"));
  for (int i = 0; i < 100; ++i) {
    f.say(f.ada, "list animals");
  }
  EXPECT_EQ(f.heard(f.bob).size(), 27);
  EXPECT_EQ(f.state(f.ada).heard, 103);
}

}  // namespace
}  // namespace test
