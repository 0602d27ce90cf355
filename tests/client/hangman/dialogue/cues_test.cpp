// A Dialogue with an extended server.

#include <gmock/gmock.h>

#include <initializer_list>
#include <string>
#include <vector>

#include "client/hangman/bot/bot.hpp"
#include "client/hangman/dialogue/dialogue.hpp"
#include "tests/support/hangman_bytes.hpp"

namespace test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Ada's client, which has asked for the room "den" and has been given seat 1.
class InARoom : public testing::Test {
 protected:
  InARoom() {
    ada.start({.two_players = true, .extended = true, .room = "den", .name = "Ada", .stay = true});
    ada.take_output();
    hears({"@hello"});
  }

  /// Gives her messages, and boards as "[pattern|misses]". Returns what she may then do.
  std::string hears(std::initializer_list<std::string> packets) {
    for (const std::string& packet : packets) {
      const std::size_t bar = packet.find('|');
      ada.receive(packet.starts_with('[') ? board(packet.substr(1, bar - 1),
                                                  packet.substr(bar + 1, packet.size() - bar - 2))
                                          : message(packet));
    }
    return may();
  }

  /// The state of a room of Ada and Bob, in these roles.
  std::string state(const std::string& hers, const std::string& his, const std::string& fields) {
    return hears({"@seat 1 " + hers + " Ada", "@seat 2 " + his + " Bob",
                  "@room lasts=1 you=1 misses=6 " + fields});
  }

  std::string her_turn_at(const std::string& shown, int heard = 0) {
    hears({shown});
    return state("guessing", "guessing", "phase=playing turn=1 heard=" + std::to_string(heard));
  }

  std::string may() const {
    std::string acts = ada.ended() ? "ended: " + ada.failure().value_or("well") : "";
    acts += ada.wants_guess() ? "guess" : "";
    acts += ada.asks_to_play_again() ? "play again" : "";
    acts += ada.may_join_in() ? "join in" : "";
    acts += ada.waits_for_others() ? "wait for others" : "";
    return acts.empty() ? "wait for the server" : acts;
  }

  std::vector<std::string> shown_messages() {
    std::vector<std::string> shown;
    for (const hangman::Update& update : ada.take_updates()) {
      if (const auto* said = std::get_if<hangman::Message>(&update)) {
        shown.push_back(said->text);
      }
    }
    return shown;
  }

  hangman::Dialogue ada;
};

TEST_F(InARoom, AWordFromTheQueueToTheNext) {
  EXPECT_EQ(hears({"@seat 1 ready Ada", "@room phase=waiting you=1"}), "wait for others");
  EXPECT_TRUE(ada.queued());
  EXPECT_EQ(her_turn_at("[___|]"), "guess");
  ada.guess("d");
  EXPECT_EQ(may(), "wait for the server");
  hears({"[d__|]"});
  EXPECT_EQ(state("guessing", "guessing", "phase=playing turn=2 heard=1"), "wait for others");
  EXPECT_EQ(ada.whose_turn(), "Bob");
  hears({"[d__|abcefh]", "@word dog"});
  EXPECT_EQ(state("undecided", "undecided", "phase=resting outcome=lost heard=1"), "play again");
  EXPECT_EQ(ada.outcome(), hangman::Outcome::lost);
  EXPECT_EQ(ada.revealed_word(), "dog");
  ada.command("ready");
  EXPECT_EQ(state("ready", "undecided", "phase=resting outcome=lost heard=2"), "wait for others");
  EXPECT_EQ(her_turn_at("[____|]", 2), "guess");
  EXPECT_EQ(ada.outcome(), hangman::Outcome::undecided);
  EXPECT_EQ(ada.revealed_word(), "");
  EXPECT_EQ(ada.take_output(), message("d") + message("ready"));
}

TEST_F(InARoom, AStateFromBeforeAMoveDoesNotAskForItAgain) {
  her_turn_at("[___|]");
  ada.guess("d");
  EXPECT_EQ(her_turn_at("[___|]", 0), "wait for the server");
  EXPECT_EQ(state("undecided", "undecided", "phase=resting heard=1"), "play again");
  ada.command("ready");
  EXPECT_EQ(state("undecided", "ready", "phase=resting heard=1"), "wait for the server");
}

TEST_F(InARoom, ChatIsCountedButHoldsNothingUp) {
  her_turn_at("[___|]");
  ada.say("hello");
  EXPECT_EQ(may(), "guess");
  ada.guess("d");
  EXPECT_EQ(her_turn_at("[___|]", 1), "wait for the server");
  EXPECT_EQ(her_turn_at("[d__|]", 2), "guess");
}

TEST_F(InARoom, OwnChatIsShownOnceTheServerHasTakenItAndNotIfItIsRefused) {
  her_turn_at("[___|]");
  ada.say("one");
  ada.say("two");
  ada.say("three");
  her_turn_at("[___|]", 0);
  EXPECT_THAT(shown_messages(), IsEmpty());
  her_turn_at("[___|]", 1);
  EXPECT_THAT(shown_messages(), ElementsAre("one"));
  hears({"* Chat not sent: too fast"});
  her_turn_at("[___|]", 3);
  EXPECT_THAT(shown_messages(), ElementsAre("* Chat not sent: too fast", "three"));
}

TEST_F(InARoom, ChatThatWasNotConfirmedBeforeADropIsReportedOnce) {
  ada.expect_to_come_back();
  her_turn_at("[___|]");
  ada.say("one");
  ada.say("two");
  her_turn_at("[___|]", 1);
  ada.server_closed();
  EXPECT_THAT(shown_messages(), ElementsAre("one", "* This may not have been sent: two"));
  EXPECT_EQ(ada.say("three"), "* Chat not sent: the connection is lost");
}

TEST_F(InARoom, APingIsAnsweredAndNotCounted) {
  her_turn_at("[___|]");
  hears({"@ping"});
  ada.guess("d");
  EXPECT_EQ(ada.take_output(), message("pong") + message("d"));
  EXPECT_EQ(her_turn_at("[d__|]", 1), "guess");
}

TEST_F(InARoom, SentencesAreOnlyShownAndCuesNeverAre) {
  her_turn_at("[___|]");
  EXPECT_EQ(hears({"Waiting on Player 2...", "@of the future", "You Win!", "Game Over!"}), "guess");
  EXPECT_THAT(shown_messages(), ElementsAre("Waiting on Player 2...", "You Win!", "Game Over!"));
}

TEST_F(InARoom, AWatcherMayJoinInAndASetterWaits) {
  hears({"[___|]"});
  EXPECT_EQ(state("watching", "guessing", "phase=playing turn=2"), "join in");
  EXPECT_EQ(state("watching", "undecided", "phase=resting"), "play again");
  EXPECT_EQ(state("setting", "undecided", "phase=resting"), "wait for others");
  EXPECT_EQ(state("setting", "guessing", "phase=playing turn=2"), "wait for others");
}

TEST_F(InARoom, AnEmptySeatIsNoCompany) {
  state("undecided", "undecided", "phase=resting");
  EXPECT_EQ(ada.company(), 1);
  state("undecided", "away", "phase=resting");
  EXPECT_EQ(ada.company(), 0);
}

TEST_F(InARoom, GoingBackToTheQueueForgetsTheBoard) {
  her_turn_at("[ice cream|]");
  EXPECT_EQ(ada.board(), (hangman::Board{"ice cream", ""}));
  hears({"@seat 1 ready Ada", "@room phase=waiting you=1"});
  EXPECT_EQ(ada.board(), std::nullopt);
}

TEST_F(InARoom, AWordThatIsTheLastEndsWell) {
  EXPECT_EQ(hears({"[dog|]", "@seat 1 undecided Ada", "@room phase=resting outcome=won you=1"}),
            "wait for the server");
  EXPECT_EQ(hears({"@end"}), "ended: well");
}

TEST_F(InARoom, AnEndInMidWordGivesTheServersReason) {
  her_turn_at("[___|]");
  EXPECT_EQ(hears({"@end Timed out."}), "ended: the game ended without a result: Timed out.");
  EXPECT_EQ(ada.failure_in_short(), "the game ended without a result");
  EXPECT_TRUE(ada.has_failed());
}

TEST_F(InARoom, AnEndBetweenWordsCostsNoResult) {
  state("undecided", "undecided", "phase=resting outcome=won");
  EXPECT_EQ(hears({"@end Shutting down."}), "ended: no more words: Shutting down.");
  EXPECT_FALSE(ada.has_failed());
}

TEST_F(InARoom, ALostConnectionSaysHowToComeBack) {
  her_turn_at("[___|]");
  ada.server_closed();
  EXPECT_EQ(may(),
            "ended: the server closed the connection before the game ended; run the same command "
            "to rejoin the room");
  EXPECT_EQ(ada.command("hint"), "* /hint is not on offer: the game is over");
  EXPECT_THAT(ada.take_output(), IsEmpty());
}

TEST_F(InARoom, ASolutionThatCannotBeRightStaysHereUnlessEveryOneIsToBeSent) {
  her_turn_at("[d__|]");
  EXPECT_EQ(ada.command("solve", "duck"), R"(* No miss spent: "duck" is too long)");
  EXPECT_EQ(may(), "guess");
  EXPECT_THAT(ada.take_output(), IsEmpty());
  ada.run_unattended();
  ada.command("solve", "duck");
  EXPECT_EQ(ada.take_output(), message("solve duck"));
}

TEST_F(InARoom, TheServerAnswersASolutionThatIsOutOfTurnOrIsNoWord) {
  her_turn_at("[d__|]");
  ada.command("solve", "");
  state("guessing", "guessing", "phase=playing turn=2 heard=1");
  ada.command("solve", "duck");
  EXPECT_EQ(ada.take_output(), message("solve") + message("solve duck"));
}

TEST_F(InARoom, ASolutionCountsAsTriedOnceItHasCostAMissAndUntilTheNextWord) {
  her_turn_at("[d__|]");
  ada.command("solve", "dig");
  hears({"* Not done: at most 30 commands in 10 seconds"});
  her_turn_at("[d__|]", 1);
  EXPECT_EQ(ada.command("solve", "dig"), std::nullopt);
  hears({"@tried dig"});
  her_turn_at("[d__|*]", 2);
  EXPECT_EQ(ada.command("solve", "Dig"), R"(* No miss spent: "Dig" has been tried already)");
  her_turn_at("[___|]", 2);
  EXPECT_EQ(ada.command("solve", "dig"), std::nullopt);
}

TEST_F(InARoom, TypingHoldsNothingUp) {
  state("undecided", "undecided", "phase=resting");
  ada.report_typing(hangman::Typing::word);
  EXPECT_EQ(may(), "play again");
  EXPECT_EQ(ada.take_output(), message("typing on"));
}

TEST_F(InARoom, TypingThatTheRoomKeptThroughADropIsEndedIfTheLineHasGone) {
  hears({"@key back", "@seat 1 undecided Ada", "@typing", "@seat 2 undecided Bob",
         "@room lasts=1 you=1 phase=resting"});
  ada.report_typing(hangman::Typing::nothing);
  EXPECT_EQ(ada.take_output(), message("typing off"));
}

TEST_F(InARoom, ABotGetsReadyOnlyWhenAPersonPlays) {
  const auto gets_ready = [this](const std::string& phase, const std::string& role,
                                 const std::string& other_role, const std::string& other_is) {
    hears({"[___|]", "@seat 1 " + role + " Bot", "@bot", "@seat 2 " + other_role + " Bob", other_is,
           "@room lasts=1 you=1 phase=" + phase});
    return hangman::should_bot_get_ready(ada);
  };
  for (const char* role : {"undecided", "watching", "away"}) {
    EXPECT_FALSE(gets_ready("resting", "undecided", role, "@person")) << role;
  }
  EXPECT_TRUE(gets_ready("resting", "undecided", "ready", "@person"));
  EXPECT_TRUE(gets_ready("resting", "undecided", "setting", "@person"));
  EXPECT_FALSE(gets_ready("resting", "undecided", "ready", "@bot"));
  EXPECT_FALSE(gets_ready("resting", "ready", "ready", "@person"));
  EXPECT_TRUE(gets_ready("playing", "watching", "guessing", "@person"));
  EXPECT_TRUE(gets_ready("playing", "watching", "setting", "@person"));
  EXPECT_FALSE(gets_ready("playing", "watching", "watching", "@person"));
}

TEST(Dialogue, ABotThatPlaysSoloNeedsNobody) {
  hangman::Dialogue bot;
  bot.start({.extended = true, .stay = true, .is_bot = true});
  bot.receive(message("@hello") + message("@seat 1 undecided Bot") + message("@bot") +
              message("@room lasts=1 you=1 phase=resting"));
  EXPECT_TRUE(hangman::should_bot_get_ready(bot));
}

TEST(Dialogue, AClientThatDidNotAskForCuesShowsThem) {
  hangman::Dialogue plain;
  plain.start({});
  plain.receive(message("@hello") + board("___"));
  EXPECT_EQ(std::get<hangman::Message>(plain.take_updates().front()).text, "@hello");
  EXPECT_TRUE(plain.wants_guess());
  EXPECT_EQ(plain.command("hint"), "* /hint is not on offer: this server is a plain one");
}

}  // namespace
}  // namespace test
