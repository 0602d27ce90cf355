#include "tests/lobby/hangman/fixture.hpp"
#include "tests/support/splits.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::_;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

Lines answer_to_opening(const std::string& bytes) {
  HangmanLobby h;
  const Id id = h.connect(h.game);
  h.receive(id, bytes);
  return h.heard(id);
}

TEST(Start, EveryEncoding) {
  EXPECT_THAT(answer_to_opening(""), IsEmpty());
  for (const auto& solo : {zero, message("0"), message(zero), message("n"), message("0 v=1")}) {
    EXPECT_THAT(answer_to_opening(solo), ElementsAre("[___|]"));
  }
  for (const auto& pair : {message("2"), message("\2"), message("y"), "\2"s, message("2 x y=")}) {
    EXPECT_THAT(answer_to_opening(pair), ElementsAre("Waiting for other player!"));
  }
}

TEST(Start, AnythingElseIsRefusedAsSoonAsItCannotBeAStart) {
  for (const auto& other : {"GE"s, "\x16\x03"s, message("1"), "2\n"s,
                            "\x09"
                            "2x"s}) {
    EXPECT_THAT(answer_to_opening(other),
                ElementsAre(StartsWith("Error! This is a Hangman"), closed));
  }
  EXPECT_THAT(answer_to_opening("GET / HTTP/1.1\r\n\r\n").size(), 2);
}

TEST(Solo, OneBoardForEachGuessAndARejectedOneCostsNothing) {
  HangmanLobby h;
  const Id id = h.join("0");
  h.receive(id, guesses("aDad5") + message("og") + message("say hi") + zero + zero + guesses("go"));
  EXPECT_THAT(h.heard(id), ElementsAre("[___|]", "[___|a]", "[d__|a]", "[d__|a]", "[d__|a]",
                                       "[d__|a]", "[d__|a]", "[d__|a]", "[d_g|a]", "[dog|a]",
                                       "You Win!", "Game Over!", closed));
}

TEST(Solo, TheSixthMissLosesAndWhatFollowsIsIgnored) {
  HangmanLobby h;
  const Id id = h.join("0");
  h.receive(id, guesses("zyxwv"));
  h.heard(id);
  h.receive(id, guesses("udog"));
  EXPECT_THAT(h.heard(id), ElementsAre("[___|zyxwvu]", "You Lose :(", "The word was: dog",
                                       "Game Over!", closed));
}

TEST(Solo, TheHostsRulesApply) {
  hangman::Rules rules = rules_with("dog");
  rules.max_misses = 1;
  rules.reveal_word = false;
  HangmanLobby h;
  h.game.configure(rules, {.final_board = false, .greeting = "Ready?"});
  const Id id = h.connect(h.game);
  EXPECT_THAT(h.heard(id), ElementsAre("Ready?"));
  h.receive(id, zero + guesses("x"));
  EXPECT_THAT(h.heard(id), ElementsAre("Wrong guesses allowed: 1", "[___|]", "You Lose :(",
                                       "Game Over!", closed));
}

TEST(Solo, TheLargestBoardFits) {
  hangman::Rules rules = rules_with(std::string(64, 'z'));
  rules.max_misses = 25;
  HangmanLobby h{rules};
  const Id id = h.join("0");
  h.receive(id, guesses("abcdefghijklmnopqrstuvwxy"));
  EXPECT_THAT(h.heard(id),
              testing::Contains("[" + std::string(64, '_') + "|abcdefghijklmnopqrstuvwxy]"));
}

TEST(Solo, OnlyPlainClientsGetThePacketGap) {
  HangmanLobby h;
  EXPECT_CALL(h.transport, send(1, _, lobby::Duration{20ms}));
  EXPECT_CALL(h.transport, send(2, _, lobby::Duration{})).Times(testing::AtLeast(1));
  h.join("0");
  h.join("0 v=1");
}

TEST(Pair, TurnsAlternateWhateverTheVerdictAndMissesAreShared) {
  HangmanLobby h;
  const auto [first, second] = h.pair();
  h.say(first, "d");
  EXPECT_THAT(h.heard(first), ElementsAre("Correct!", "Waiting on Player 2..."));
  EXPECT_THAT(h.heard(second), ElementsAre("Your Turn!", "[d__|]"));
  for (const std::string_view letters : {"zy", "xw"}) {
    h.say(second, letters.substr(0, 1));
    h.say(first, letters.substr(1));
  }
  h.say(second, "v");
  h.heard(first);
  h.heard(second);
  h.say(first, "u");
  Lines ending{"[d__|zyxwvu]", "You Lose :(", "The word was: dog", "Game Over!", closed};
  EXPECT_EQ(h.heard(second), ending);
  ending.insert(ending.begin(), "Incorrect!");
  EXPECT_EQ(h.heard(first), ending);
  EXPECT_EQ(h.lobby.census(), lobby::Census{});
}

TEST(Pair, GuessesOutOfPlaceChangeNothing) {
  HangmanLobby h;
  const Id first = h.join("2");
  h.say(first, "d");
  EXPECT_THAT(h.heard(first), ElementsAre("Waiting for other player!"));
  const Id second = h.join("2");
  h.heard(second);
  h.receive(second, guesses("o") + zero);
  EXPECT_THAT(h.heard(second), ElementsAre("Not your turn!"));
  h.say(first, "?");
  EXPECT_THAT(h.heard(first), ElementsAre("Game Starting!", "Your Turn!", "[___|]", "[___|]"));
}

TEST(Pair, WhenTheGuesserLeavesThePartnerGetsTheTurn) {
  HangmanLobby h;
  const auto [first, second] = h.pair();
  h.disconnect(first);
  EXPECT_THAT(h.heard(second),
              ElementsAre("Player 1 left. You can finish alone.", "Your Turn!", "[___|]"));
}

TEST(Pair, WhenTheOtherLeavesTheGuesserTakesEveryTurn) {
  HangmanLobby h;
  const auto [first, second] = h.pair();
  h.disconnect(second);
  EXPECT_THAT(h.heard(first), ElementsAre("Player 2 left. You can finish alone."));
  EXPECT_THAT(h.heard(h.join("2")), ElementsAre("Waiting for other player!"));
  h.say(first, "x");
  EXPECT_THAT(h.heard(first), ElementsAre("Incorrect!", "Your Turn!", "[___|x]"));
  h.disconnect(first);
  EXPECT_EQ(h.take_log().back(), "hangman: pair game of #1 ended: abandoned");
  EXPECT_EQ(h.lobby.census().waiting, 1);
}

std::string random_message(lobby::Random& random) {
  switch (random.below(8)) {
    case 0:
      return zero;
    case 1:
      return message(std::string(random.below(256U), static_cast<char>(random.next())));
    default:
      return guesses(std::string{static_cast<char>('a' + random.below(26))});
  }
}

TEST(Property, AnySplittingGivesTheSameGame) {
  const std::vector starts{zero,  "\2"s, message("2"), message("0 name=Zoë"), message("2 v=1"),
                           "GET"s};
  lobby::Random random{7};
  for (std::size_t round = 0; round < 300; ++round) {
    std::string stream = starts[round % starts.size()];
    for (int i = 0; i < 15; ++i) {
      stream += random_message(random);
    }
    const auto play = [](const std::vector<std::string_view>& pieces) {
      HangmanLobby h{rules_with("keyboard")};
      h.join("2");
      const Id id = h.connect(h.game);
      for (const std::string_view piece : pieces) {
        h.receive(id, piece);
      }
      return std::pair{h.heard(1), h.heard(id)};
    };
    ASSERT_EQ(play(split_at_random(stream, random)), play({stream})) << "round " << round;
  }
}

TEST(Property, EveryWordIsEquallyLikely) {
  constexpr std::size_t words = 15;
  constexpr int each = 400;
  hangman::WordList list;
  while (list.size() < words) {
    list.push_back({std::string(list.size() + 1, 'a')});
  }
  HangmanLobby h{rules_listing(list)};
  std::map<std::string, int> drawn;
  for (std::size_t game = 0; game < words * each; ++game) {
    const Id id = h.join(game % 2 == 0 ? "0" : "0 stay=0");
    ++drawn[h.heard(id).at(0)];
    h.disconnect(id);
  }
  double chi_squared = 0;
  for (const auto& [board, count] : drawn) {
    chi_squared += static_cast<double>((count - each) * (count - each)) / each;
  }
  EXPECT_EQ(drawn.size(), words);
  EXPECT_LT(chi_squared, 36.1);  // exceeded once in a thousand, with 14 degrees of freedom
}

TEST(Property, NoPacketDependsOnAnUnguessedLetterBeforeTheEnd) {
  // Two words that differ only in letters that nobody guesses must look the same, byte for byte.
  const std::vector<std::string> starts{"0", "2", "2 v=1"};
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const auto play = [&](std::string_view word) {
      HangmanLobby h{rules_with(word)};
      lobby::Random random{seed};
      const std::array ids{h.join(starts[seed % 3]), h.join(starts[seed / 3 % 3])};
      for (int i = 0; i < 40; ++i) {
        h.say(ids.at(random.below(2U)), std::string{static_cast<char>('a' + random.below(20))});
      }
      Lines all = h.heard(ids[0]);
      const Lines second = h.heard(ids[1]);
      all.insert(all.end(), second.begin(), second.end());
      for (std::size_t i = 1; i < all.size(); ++i) {
        all[i] = all[i - 1] == "You Lose :(" ? "(the word)" : all[i];
      }
      return all;
    };
    ASSERT_EQ(play("abuzz"), play("abwxy")) << "seed " << seed;
  }
}

}  // namespace
}  // namespace test
