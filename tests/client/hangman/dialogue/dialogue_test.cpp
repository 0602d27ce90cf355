#include "client/hangman/dialogue/dialogue.hpp"

#include <gmock/gmock.h>

#include "tests/support/hangman_bytes.hpp"
#include "tests/support/splits.hpp"

namespace test {
namespace {

using hangman::Dialogue;
using hangman::Outcome;
using testing::HasSubstr;
using testing::Optional;

Dialogue after(std::string_view bytes, const hangman::Start& start = {}) {
  Dialogue dialogue;
  dialogue.start(start);
  dialogue.take_output();
  dialogue.receive(bytes);
  return dialogue;
}

TEST(Dialogue, SendsEachKindOfStart) {
  const auto sent = [](const hangman::Start& start, bool bare = false) {
    Dialogue dialogue;
    dialogue.start(start, bare);
    return dialogue.take_output();
  };
  EXPECT_EQ(sent({}), zero);
  EXPECT_EQ(sent({}, true), zero);
  EXPECT_EQ(sent({true}), message("2"));
  EXPECT_EQ(sent({true}, true), "\2");
  EXPECT_EQ(sent({false, true}), message("0 stay=0"));
  EXPECT_EQ(sent({true, true, "r", "n", "l"}), message("2 room=r name=n list=l stay=0"));
}

TEST(Dialogue, SendsOnlyANewLetterAndInLowerCase) {
  Dialogue dialogue = after(board("d__", "a"));
  for (const char* typed : {"5", "aa", "", "é"}) {
    EXPECT_EQ(dialogue.guess(typed), "Error! Please guess one letter.");
  }
  EXPECT_EQ(dialogue.guess("a"),
            "Error! Letter A has been guessed before, please guess another letter.");
  EXPECT_THAT(dialogue.guess("D"), Optional(HasSubstr("Letter D")));
  EXPECT_EQ(dialogue.guess(" G "), std::nullopt);
  EXPECT_EQ(dialogue.take_output(), message("g"));
  EXPECT_FALSE(dialogue.wants_guess());
}

TEST(Dialogue, PromptsOnlyWhileLettersAndMissesAreLeft) {
  EXPECT_TRUE(after(board("d -", "abcef")).wants_guess());
  EXPECT_FALSE(after(board("dog")).wants_guess());
  EXPECT_FALSE(after(board("___", "abcefh")).wants_guess());
  EXPECT_TRUE(after(message("Wrong guesses allowed: 7") + board("___", "abcefh")).wants_guess());
}

TEST(Dialogue, AnExtendedClientPromptsOnlyAfterYourTurnAndChatIsNeverAGameMessage) {
  Dialogue dialogue = after(
      message("Waiting on Player 1...") + message("<Ada> Your Turn!") + board("___"), {true, true});
  EXPECT_FALSE(dialogue.wants_guess());
  dialogue.receive(message("Your Turn!") + board("___") + message("<Ada> You Win! Game Over!") +
                   message("* game over") + message("<Ada> Waiting on Player 1..."));
  EXPECT_TRUE(dialogue.wants_guess());
  EXPECT_EQ(dialogue.outcome(), Outcome::undecided);
}

TEST(Dialogue, KeepsTheServersReasonThoughThePlayerStartsBeforeTheClose) {
  const auto failure_after = [](std::string_view reason, std::string_view after_the_start) {
    Dialogue dialogue;
    dialogue.receive(message(reason));
    dialogue.start({});
    dialogue.receive(after_the_start);
    dialogue.server_closed();
    return dialogue.failure();
  };
  EXPECT_EQ(failure_after("Timed out: no game was started.", message("Game Over!")),
            "the game ended without a result: Timed out: no game was started.");
  EXPECT_EQ(failure_after("Error! Go away.", ""), "the server refused: Go away.");
}

TEST(Dialogue, EndsWellOnOtherPeoplesEndings) {
  const std::string padded_win = message("You Win!") + zero + zero;
  for (const std::string& ending :
       {message("You Win!") + message("GAME OVER"), message("you won!\nGame over."),
        board("dog") + message("Game Over!"), message("You Win!"), padded_win, board("dog")}) {
    Dialogue dialogue = after(board("do_"));
    dialogue.receive(ending);
    dialogue.server_closed();
    EXPECT_EQ(dialogue.outcome(), Outcome::won) << ending;
    EXPECT_EQ(dialogue.failure(), std::nullopt) << ending;
  }
  EXPECT_FALSE(
      after(board("_") + message("You Lose :(") + message("The word was: overload")).ended());
}

TEST(Dialogue, ABadEndingNamesItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {message("Server OVERLOADED"), "the server is full"},
      {message("Timed out.") + message("Game Over!"), "without a result: Timed out."},
      {message("Error! No such list: overload."), "the server refused: No such list"},
      {board("___"), "closed the connection before the game ended"},
      {board("___") + board("___").substr(0, 4), "in the middle of a packet"},
      {"HTTP/1.1 400 Bad Request\r\n", "a web server"},
      {"SSH-2.0-x\r\n", "an SSH server"},
      {"NumLock server- protocol version 1.0\n", "a NumLock server"},
      {board("\x1B[2J"), "a board that is not text (00 04 00 1b 5b 32 4a"},
      {"server-overloaded", "the server is full"},
      {message("Hello") + "server-overloaded\n", "the server is full"},
      {message("Hello") + message("server-overloaded"), "the server is full"},
      {"Welcome", "(57 65 6c 63 6f 6d 65, or \"Welcome\")"}};
  for (const auto& [bytes, cause] : cases) {
    Dialogue dialogue = after(bytes);
    dialogue.server_closed();
    EXPECT_THAT(dialogue.failure(), Optional(HasSubstr(cause)));
  }
}

TEST(Dialogue, ADeadNetworkIsNotBlamedOnTheServer) {
  Dialogue dialogue = after(board("___"));
  dialogue.network_failed("Connection timed out");
  EXPECT_EQ(dialogue.failure(), "the network failed (Connection timed out) before the game ended");
}

TEST(Dialogue, GivesUpOnASilentServerButNeverOnAPartner) {
  Dialogue silent = after("");
  ASSERT_TRUE(silent.patience());
  silent.server_stalled();
  EXPECT_THAT(silent.failure(), Optional(HasSubstr("no Hangman answer")));
  EXPECT_FALSE(after(message("Waiting for other player!"), {true}).patience());
}

TEST(Dialogue, AnySplittingAndAnyPaddingGiveTheSameGame) {
  const std::vector packets{message("Hello"),      board("g_ee_", "abc"), message("Correct!"),
                            board("green", "abc"), message("You Win!"),   message("Game Over!")};
  lobby::Random random{3};
  for (int round = 0; round < 500; ++round) {
    std::string stream;
    for (const std::string& packet : packets) {
      stream.append(random.below(5U), '\0').append(packet);
    }
    Dialogue dialogue = after("");
    for (const std::string_view piece : split_at_random(stream, random)) {
      dialogue.receive(piece);
    }
    std::vector<std::string> seen;
    for (const hangman::Update& update : dialogue.take_updates()) {
      const auto* shown = std::get_if<hangman::Board>(&update);
      seen.push_back(shown != nullptr ? board(shown->pattern, shown->misses)
                                      : message(std::get<hangman::Message>(update).text));
    }
    ASSERT_EQ(seen, packets) << "round " << round;
  }
}

TEST(Dialogue, SilenceAfterALastBoardEndsWithItsResult) {
  for (const auto& [last, outcome] :
       {std::pair{board("dog"), Outcome::won}, {board("___", "abcefh"), Outcome::lost}}) {
    Dialogue dialogue = after(board("___") + last);
    ASSERT_EQ(dialogue.patience(), std::chrono::seconds{5});
    dialogue.server_stalled();
    EXPECT_TRUE(dialogue.ended() && !dialogue.failure());
    EXPECT_EQ(dialogue.outcome(), outcome);
  }
}

std::string asides_of(Dialogue& dialogue) {
  std::string asides;
  for (const hangman::Update& update : dialogue.take_updates()) {
    const auto* aside = std::get_if<hangman::Aside>(&update);
    asides += aside != nullptr ? aside->text + "\n" : "";
  }
  return asides;
}

TEST(Dialogue, TheTraceSaysWhenAResultIsNotTheServers) {
  Dialogue dialogue = after(board("___") + board("dog"));
  dialogue.trace();
  dialogue.server_stalled();
  EXPECT_THAT(asides_of(dialogue), HasSubstr("the server sent no result"));
}

TEST(Dialogue, AHalfSentPacketIsNamedAfterFiveSecondsAndStillWaitedFor) {
  for (const std::string& before : {std::string{}, board("___")}) {
    Dialogue dialogue = after(before + zero + "\3\1___");
    ASSERT_EQ(dialogue.patience(), std::chrono::seconds{5});
    dialogue.server_stalled();
    EXPECT_THAT(asides_of(dialogue),
                AllOf(HasSubstr("00 03 01 5f 5f 5f"), HasSubstr("waiting for 1 more")));
    EXPECT_EQ(dialogue.patience(), std::chrono::seconds{120});
    dialogue.receive("x");
    EXPECT_TRUE(dialogue.wants_guess());
    dialogue.receive("\5Hel");
    EXPECT_EQ(dialogue.patience(), std::chrono::seconds{5});
  }
}

TEST(Dialogue, SilenceAfterAQuestionOrSomeBytesNamesWhatCame) {
  for (const bool two_players : {false, true}) {
    for (
        const auto& [bytes, account] : std::vector<std::pair<std::string, std::string>>{
            {message("Ready? (y/n)"),
             R"x("Ready? (y/n)", and then nothing for 5 seconds, while this client was waiting for a board)x"},
            {"1e", "31 65"},
            {zero + zero, "00 00"}}) {
      Dialogue dialogue = after(bytes, {two_players});
      while (!dialogue.ended()) {
        ASSERT_TRUE(dialogue.patience());
        dialogue.server_stalled();
      }
      EXPECT_THAT(dialogue.failure(),
                  Optional(AllOf(HasSubstr(account), Not(HasSubstr("check the host")),
                                 HasSubstr(two_players ? "--bare-start" : "--trace"))));
    }
  }
  EXPECT_FALSE(after(message("Looking for a second player"), {true}).patience());
}

TEST(Dialogue, AServerThatGreetsBeforeOrAfterTheStartIsWaitedFor) {
  for (const std::string greeting : {"Welcome!", "Welcome! Shall we play?"}) {
    Dialogue greeted_first;
    greeted_first.receive(message(greeting));
    greeted_first.start({});
    for (Dialogue dialogue : {after(message(greeting)), greeted_first}) {
      dialogue.server_stalled();
      EXPECT_THAT(std::get<hangman::Aside>(dialogue.take_updates().back()).text,
                  HasSubstr("it goes on waiting"));
      EXPECT_EQ(dialogue.patience(), std::chrono::seconds{120});
      Dialogue given_up = dialogue;
      given_up.server_stalled();
      EXPECT_THAT(given_up.failure(), Optional(HasSubstr("120 seconds")));
      dialogue.receive(board("___"));
      EXPECT_TRUE(dialogue.wants_guess());
    }
  }
}

TEST(Dialogue, TheTraceShowsARunOfPaddingAsOneLineHoweverItArrives) {
  Dialogue dialogue = after("");
  dialogue.trace();
  for (int piece = 0; piece < 50; ++piece) {
    dialogue.receive(zero + zero);
  }
  dialogue.receive(board("_") + zero + message("Hi") + zero + zero + zero);
  dialogue.server_closed();
  std::string trace;
  for (const hangman::Update& update : dialogue.take_updates()) {
    const auto* aside = std::get_if<hangman::Aside>(&update);
    trace += aside != nullptr ? aside->text + "\n" : "";
  }
  EXPECT_EQ(trace, R"(received 100 zero bytes: padding, ignored
received 00 01 00 5f: board "_", misses ""
received 1 zero byte: padding, ignored
received 02 48 69: message "Hi"
waiting for the player to guess
received 3 zero bytes: padding, ignored
)");
}

TEST(Dialogue, ASoloBoardForATwoPlayerStartIsPlayedWithAdvice) {
  for (const bool extended : {false, true}) {
    Dialogue dialogue = after(board("___"), {true, extended});
    EXPECT_TRUE(dialogue.wants_guess());
    EXPECT_THAT(std::get<hangman::Aside>(dialogue.take_updates().back()).text,
                HasSubstr("--bare-start"));
  }
}

TEST(Dialogue, NoGreetingEndsAGame) {
  for (const char* greeting :
       {"Six misses and it is game over!", "Game Over!", "Do not overload us", "You win if..."}) {
    EXPECT_TRUE(after(message(greeting) + board("___")).wants_guess()) << greeting;
  }
}

TEST(Dialogue, UnattendedItEndsOnAPacketThatAPlainServerNeverFinishes) {
  for (const bool is_unattended : {false, true}) {
    hangman::Dialogue dialogue;
    if (is_unattended) {
      dialogue.run_unattended();
    }
    dialogue.start({});
    dialogue.receive(test::board("___") + test::zero + "u");  // padded with leftovers
    dialogue.guess("a");
    dialogue.receive(test::board("___", "a"));
    EXPECT_EQ(dialogue.patience(), std::chrono::seconds{5});
    dialogue.server_stalled();
    EXPECT_EQ(dialogue.has_failed(), is_unattended);
  }
}

}  // namespace
}  // namespace test
