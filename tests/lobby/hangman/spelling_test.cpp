#include "tests/lobby/hangman/fixture.hpp"

namespace test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Spelling, AGuessFindsItsAccentedFormsAndWhatCannotBeGuessedIsShown) {
  HangmanLobby h{rules_with("éße-ẹ\u0300 ñe")};
  const Id id = h.join("0 stay=0");
  h.receive(id, guesses("en"));
  EXPECT_THAT(h.heard(id), ElementsAre("[_ß_-_ __|]", "[éße-ẹ\u0300 _e|]", "[éße-ẹ\u0300 ñe|]",
                                       "You Win!", "Game Over!", closed));
}

TEST(Spelling, ASolutionIgnoresCaseAccentsSpacesAndHyphens) {
  for (const char* attempt : {"Grosse Fete", "großefête", "GRO-SSE  FE\u0302TE"}) {
    HangmanLobby h{rules_with("große fête")};
    const Id id = h.join("0 stay=0");
    h.say(id, std::string{"solve "} + attempt);
    EXPECT_THAT(h.heard(id), Contains("You Win!")) << attempt;
  }
}

TEST(Spelling, PlainClientsDrawOnlyFromAToZOrAreToldThatThereIsNothing) {
  HangmanLobby h{rules_listing({{"café"}, {"dog"}, {"yo-yo"}})};
  for (int game = 0; game < 20; ++game) {
    const Id first = h.join("2 stay=1");
    const Id second = h.join("2");
    EXPECT_THAT(h.heard(first), Contains("[___|]"));
    h.disconnect(first);
    h.disconnect(second);
  }
  h.game.configure(rules_with("café"), {});
  const Id waiter = h.join("2 stay=1");
  for (const char* start : {"0", "2"}) {
    EXPECT_THAT(h.heard(h.join(start)),
                ElementsAre(HasSubstr("no word of only the letters a to z"), closed));
  }
  EXPECT_THAT(h.heard(waiter), Not(Contains(closed)));
}

TEST(Clues, OnEasyAnyonesHintShowsItToTheWholeRoom) {
  HangmanLobby h{rules_listing({{"dog", "It barks"}})};
  const auto [first, second] = h.pair("2 stay=1 level=easy", "2 stay=0");
  EXPECT_EQ(h.state(first).clue, "");
  h.say(second, "hint");
  EXPECT_THAT(h.heard(first), ElementsAre("* Player 2 asked for the clue", "* Clue: It barks"));
  EXPECT_EQ(h.state(second).clue, "It barks");
}

TEST(Clues, OnEasyItComesWhenTwoMissesAreLeftButNeverToAPlainClient) {
  hangman::Rules rules = rules_listing({{"dog", "It barks"}});
  rules.level = hangman::Level::easy;
  HangmanLobby h{rules};
  const Id current = h.join("0 stay=1");
  h.receive(current, guesses("abc"));
  EXPECT_EQ(h.state(current).clue, "");
  h.say(current, "e");
  EXPECT_THAT(h.heard(current), Contains("* Clue: It barks"));
  const Id plain = h.join("0");
  h.receive(plain, guesses("abcefh"));
  EXPECT_THAT(h.heard(plain), Each(Not(HasSubstr("barks"))));
}

}  // namespace
}  // namespace test
