#include "tests/lobby/hangman/fixture.hpp"

namespace test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr std::string_view as_ada = "2 room=tiger name=Ada";
constexpr std::string_view as_bob = "2 room=TIGER name=Bob";

TEST(Extended, BothSeeEveryGuessAndEveryBoard) {
  HangmanLobby h;
  const Id first = h.join(as_ada);
  const Id second = h.join("2 room=Tiger");
  EXPECT_THAT(h.heard(first),
              ElementsAre("Waiting for other player!", "Game Starting!",
                          "* You are Player 1; your partner is Player 2", "Your Turn!", "[___|]"));
  EXPECT_THAT(h.heard(second),
              ElementsAre("Game Starting!", "* You are Player 2; your partner is Ada",
                          "Waiting on Player 1...", "[___|]"));
  h.say(first, "E");
  EXPECT_THAT(h.heard(first), ElementsAre("Incorrect!", "Waiting on Player 2...", "[___|e]"));
  EXPECT_THAT(h.heard(second), ElementsAre("* Ada guessed e: incorrect", "Your Turn!", "[___|e]"));
  h.say(second, "e");
  EXPECT_THAT(h.heard(second), ElementsAre("Your Turn!", "[___|e]"));
}

TEST(Extended, APlainClientGetsTheSameBytesWhoeverItsPartnerIs) {
  for (const bool plain_first : {true, false}) {
    const auto play = [&](std::string_view partner_start) {
      HangmanLobby h;
      const Id first = h.join(plain_first ? "2" : partner_start);
      const Id second = h.join(plain_first ? partner_start : "2");
      for (const char* text : {"say hello", "d", "x", "o", "g"}) {
        h.say(first, text);
        h.say(second, text);
      }
      return h.take_sent(plain_first ? first : second);
    };
    EXPECT_EQ(play("2 name=Ada"), play("2"));
  }
}

TEST(Extended, BadLabelsAreToldWhatIsAllowed) {
  HangmanLobby h;
  for (const char* start : {"2 room=", "2 room=a/b", "2 name=\x1B[2J", "0 list=ünï",
                            "2 name=aaaaaaaaaaaaaaaaaaaaaaaaa"}) {
    EXPECT_THAT(h.heard(h.join(start)),
                ElementsAre(HasSubstr("is 1 to 24 letters, digits, - or _"), closed));
  }
  EXPECT_THAT(h.heard(h.join("0 list=birds")),
              ElementsAre("Error! No such word list. On offer: default, animals", closed));
}

TEST(Lists, PlayerOnesChoiceHoldsAndThePartnerIsTold) {
  HangmanLobby h;
  const Id first = h.join("2 list=Animals");
  const Id second = h.join("2 list=default");
  EXPECT_THAT(h.heard(first), Not(Contains(HasSubstr("word list"))));
  EXPECT_THAT(h.heard(second), Contains("* This game uses the word list animals, not default"));
  h.say(first, "c");
  EXPECT_THAT(h.heard(second), Contains("[c__|]"));
}

TEST(Lists, ALongOfferIsCutBetweenNames) {
  hangman::Rules rules = rules_with("dog");
  rules.lists.resize(40, {std::string(24, 'x'), rules.lists[0].words});
  HangmanLobby h{rules};
  EXPECT_THAT(h.heard(h.join("0 list=birds")).at(0),
              testing::EndsWith(" " + std::string(24, 'x') + ", ..."));
}

TEST(Extended, AStartWithNoStayMeansStayZeroAndUnknownKeysChangeNothing) {
  const auto play = [](const std::string& options) {
    HangmanLobby h;
    const Id id = h.join("0 name=Ada" + options);
    h.receive(id, guesses("xdog"));
    return h.heard_in_full(id);
  };
  EXPECT_THAT(play(""), testing::IsSupersetOf(Lines{"@hello", "You Win!", "@end", closed}));
  EXPECT_EQ(play(""), play(" stay=0"));
  EXPECT_EQ(play(""), play(" mix=0 short=0 claim=0"));
}

TEST(Rooms, AdmitAllWhoGiveTheirCodeAndNobodyElse) {
  HangmanLobby h{rules_with("dog"), {.max_clients = 9}};
  h.join("2");
  h.join("2 room=lion");
  h.pair(as_ada, as_bob);
  EXPECT_EQ(h.lobby.census().waiting, 2);
  EXPECT_THAT(h.heard(h.join("2 room=tiger")),
              Contains("* You are Player 3; your partners are Ada, Bob"));
}

TEST(Rooms, EndWithTheirGameOrWhenBothHaveLeft) {
  HangmanLobby h{rules_with("a")};
  h.say(h.pair(as_ada, as_bob).first, "a");
  EXPECT_EQ(h.lobby.census(), lobby::Census{});
  const auto [first, second] = h.pair(as_ada, as_bob);
  h.disconnect(first);
  h.disconnect(second);
  EXPECT_EQ(h.lobby.census(), lobby::Census{});
  EXPECT_THAT(h.heard(h.join(as_bob)), ElementsAre("Waiting for other player!"));
}

TEST(Chat, ReachesThePartnerAtAnyTimeAndBuysNoTime) {
  HangmanLobby h;
  const auto [first, second] = h.pair(as_ada, "2 room=tiger");
  const auto deadline = h.lobby.next_deadline();
  h.pass(1s);
  h.say(first, "say Game Over!");
  h.say(second, "say ¿qué tal?");
  EXPECT_THAT(h.heard(second), ElementsAre("<Ada> Game Over!"));
  EXPECT_THAT(h.heard(first), ElementsAre("<Player 2> ¿qué tal?"));
  EXPECT_EQ(h.lobby.next_deadline(), deadline);
}

TEST(Chat, ABadLineGoesNoFurtherThanItsSender) {
  HangmanLobby h;
  const auto [first, second] = h.pair(as_ada, as_bob);
  for (const std::string& line : Lines{"\x1B[2J", "\xFF\xFE", "a\nYour Turn!", " ",
                                       std::string(201, 'a'), std::string(251, 'a')}) {
    h.say(first, "say " + line);
    EXPECT_THAT(h.heard(first), ElementsAre(StartsWith("* Chat not sent: ")));
  }
  EXPECT_THAT(h.heard(second), IsEmpty());
}

TEST(Chat, AFloodIsCutToTenLinesInTenSecondsEvenAcrossARejoin) {
  HangmanLobby h;
  const std::string with_key = "2 room=tiger name=Ada key=a";
  const auto [first, second] = h.pair(with_key, as_bob);
  for (int i = 0; i < 50; ++i) {
    h.say(first, "say hi");
  }
  EXPECT_EQ(h.heard(second), Lines(10, "<Ada> hi"));
  EXPECT_EQ(h.heard(first), Lines(40, "* Chat not sent: at most 10 lines in 10 seconds"));
  const Id back = h.join(with_key);
  h.pass(10s - 1ms);
  h.say(back, "say early");
  h.pass(1ms);
  h.say(back, "say now");
  EXPECT_THAT(h.heard(second), ElementsAre("* Ada is back", "<Ada> now"));
}

TEST(Chat, TheSenderIsToldWhenNobodyCanReceiveIt) {
  HangmanLobby h;
  const auto last_answer = [&h](Id id) {
    h.say(id, "say hi");
    return h.heard(id).back();
  };
  EXPECT_EQ(last_answer(h.join("0 v=1")), "* Chat not sent: you are playing alone");
  const Id sender = h.join("2 v=1");
  EXPECT_EQ(last_answer(sender), "* Chat not sent: your partner is not here");
  h.join("2");
  EXPECT_EQ(last_answer(sender),
            "* Chat not sent: your partner's client is a plain one; --screen or --name would give "
            "them chat");
}

TEST(Chat, ALineTooLongForOnePacketArrivesWholeInTwo) {
  std::string name;
  for (int i = 0; i < 24; ++i) {
    name += "語";
  }
  HangmanLobby h;
  const auto [first, second] = h.pair("2 name=" + name, "2 v=1");
  h.say(first, "say " + std::string(200, 'a'));
  const std::string from = "<" + name + "> ";
  EXPECT_THAT(h.heard(second),
              ElementsAre(from + std::string(180, 'a'), from + std::string(20, 'a')));
}

}  // namespace
}  // namespace test
