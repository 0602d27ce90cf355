#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/bot/bot.hpp"
#include "client/hangman/verify/report.hpp"
#include "client/hangman/verify/server/rules.hpp"
#include "client/hangman/verify/server/script.hpp"
#include "lobby/text/text.hpp"
#include "tests/client/hangman/verify/small_server.hpp"

namespace hangman::verify {

static std::ostream& operator<<(std::ostream& out, const Rule& rule) { return out << rule.demand; }

}  // namespace hangman::verify

namespace test::verify {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using hangman::Board;
using hangman::encode;
using hangman::encode_message;
using hangman::verify::Rule;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum Quirk;
namespace rule = hangman::verify::server_rule;

/// Raise this to look for verdicts that depend on the order of the words.
constexpr std::uint64_t seeds = 1;

struct Check {
  std::vector<Rule> failed;
  std::vector<Rule> unchecked;
  std::string report;
  std::string prose;  // the report on one line, with single spaces
  lobby::Duration time{};
  bool is_a_pass = false;
};

/// Also holds every check to its limits, and its report to plain lines that fit a terminal.
Check check(const ServerDesign& design, std::uint64_t seed = 1) {
  SmallServer server{design, seed};
  hangman::Bot bot{{}};
  const auto findings = hangman::verify::examine_server(
      server, [&bot](const Board& board) { return bot.choose(board); }, [](std::string_view) {});
  Check result;
  for (const auto& verdict : findings.verdicts) {
    if (verdict.rule == rule::fifteen_words && design.words.size() < 15) {
      continue;  // a short list is the easy way to make the word that a test needs come up
    }
    if (verdict.has_failed) {
      result.failed.push_back(verdict.rule);
    } else if (!verdict.was_tried) {
      result.unchecked.push_back(verdict.rule);
    }
  }
  result.is_a_pass = findings.is_a_pass();
  result.report = report_on(findings, false);
  for (std::string_view rest = result.report; !rest.empty();) {
    const std::string_view line = text::take_until(rest, '\n');
    EXPECT_TRUE(line.size() < 80 && text::is_plain(line)) << line;
    result.prose.append(text::trim(line)).append(" ");
  }
  result.time = server.now().time_since_epoch();
  EXPECT_LE(result.time, 60s);
  EXPECT_LE(server.connections, 200U);
  EXPECT_LE(server.most_open, 4U);
  return result;
}

std::function<std::string(Board)> hiding_with(char mark) {
  return [mark](Board board) {
    std::ranges::replace(board.pattern, '_', mark);
    return encode(board);
  };
}

std::string in_capitals(std::string text) {
  std::ranges::transform(text, text.begin(), text::upper);
  return text;
}

std::string padded(std::string packet) {
  packet.resize(1024);
  return packet;
}

std::string with_leftovers(std::string packet, std::size_t size) {
  packet.resize(std::max(size - 1, packet.size() + 1));
  return packet + 'u';
}

std::function<std::string(std::string)> with_length_off_by(int error) {
  return [error](const std::string& text) {
    return static_cast<char>(static_cast<int>(text.size()) + error) + text;
  };
}

struct Case {
  std::string name;
  ServerDesign design;
  std::string says{};  // a part of the report
  Rule broken{};
};

std::ostream& operator<<(std::ostream& out, const Case& server) { return out << server.name; }

std::vector<Case> sound_servers() {
  return {
      {"Plain", {}, "21 ok, 0 failed, 0 not checked, 0 warnings."},
      {"MergesPackets", {.gap = 0ms}},
      {"SplitsPackets", {.quirks = {sends_byte_by_byte}}},
      {"HidesWithSpaces", {.board = hiding_with(' ')}},
      {"HidesWithHyphens", {.board = hiding_with('-')}, "A hidden letter is '-'"},
      {"WritesCapitals",
       {.board =
            [](const Board& board) {
              return encode(Board{in_capitals(board.pattern), in_capitals(board.misses)});
            }}},
      {"SortsItsMisses",
       {.board =
            [](Board board) {
              std::ranges::sort(board.misses);
              return encode(board);
            }}},
      {"FollowsTheFigureWithFlag0",
       {.message = [](const std::string& text) { return '\0' + text; },
        .refusal = "\0server-overloaded"s},
       "Messages have the flag 0"},
      {"PadsWithZeros",
       {.board = [](const Board& board) { return padded(encode(board)); },
        .message = [](const std::string& text) { return padded(encode_message(text)); }},
       "Zero bytes come between packets"},
      {"EndsOnlyBoardsWithAZero",
       {.board = [](const Board& board) { return encode(board) + '\0'; },
        .win = {"You Win!"},
        .loss = {"You Lose :("}}},
      {"CountsTheTerminator",
       {.message = [](const std::string& text) { return encode_message(text + '\0'); }}},
      {"HasNoFinalBoard",
       {.quirks = {no_final_board}},
       "warning      The last guess gets no board"},
      {"RevealsTheWordInAMessage", {.quirks = {reveals_in_message, no_final_board}}},
      {"RevealsTheWordOnTheBoard", {.quirks = {reveals_on_board}}},
      {"RevealsWordsThatSoundLikeResults",
       {.quirks = {reveals_in_message}, .words = {"win", "was", "lose", "lost", "winner"}}},
      {"SaysCorrectAndIncorrect", {.quirks = {says_correct}}},
      {"Greets", {.greeting = "Six misses and you lose. Ready?"}, "warning      A greeting comes"},
      {"SpeaksOfWinningBeforeEachBoard",
       {.before_each_board = "Guess the word to win"},
       "0 warnings"},
      {"SpeaksOfLosingAfterEachBoard",
       {.after_each_board = "Six misses and you lose"},
       "0 warnings"},
      {"SpeaksOfLosingAndHasNoFinalBoard",
       {.quirks = {no_final_board}, .after_each_board = "Six misses and you lose"},
       "1 warning."},
      {"NeverSaysGameOver",
       {.win = {"You Win!"}, .loss = {"You Lose :("}},
       "warning      A game ended with no \"Game Over!\""},
      {"EndsInOneMessage", {.win = {"You win!\nGame over!\n"}, .loss = {"GAME OVER: YOU LOST"}}},
      {"EndsInItsOwnWords", {.win = {"Bravo!"}, .loss = {"Hanged!"}}, "taken on trust"},
      {"FreesSlotsSlowly",
       {.quirks = {reveals_in_message}, .words = {"tee", "tree", "trees"}, .slot_delay = 1s}},
      {"RefusesOnlyAfterTheStart", {.quirks = {refuses_after_start}}},
      {"PairsPlayers", {.quirks = {pairs_players}}, "Two clients that send 01 32 are paired"},
      {"TakesOneReadForOneGuess", {.quirks = {one_read_is_one_guess}}, "two pieces is misread"},
      {"EndsBoardsWithAZeroAndFollowsTheFigure",
       {.board = [](const Board& board) { return encode(board) + '\0'; },
        .message = [](const std::string& text) { return '\0' + text; }},
       "Messages have the flag 0"},
  };
}

std::vector<Case> planted_mistakes() {
  const auto header = [](const Board& board) { return encode(board).substr(0, 3); };
  return {
      {"BoardBeforeTheStart",
       {.quirks = {board_before_start}},
       "as soon as it accepts, and ignores the start",
       rule::start},
      {"BoardBeforeAStartThatIsMisread",
       {.quirks = {board_before_start, takes_zero_for_a_guess}},
       "misreads the start",
       rule::start},
      {"WantsAYes",
       {.quirks = {wants_a_yes}, .greeting = "Ready? (y/n)"},
       "It is the client that asks",
       rule::start},
      {"TricklesZeros",
       {.quirks = {ignores_empty_start, trickles_zeros}},
       "Likely     Only zeros came. 00 is an unfinished board",
       rule::start},
      {"StructOfShorts",
       {.board =
            [](const Board& board) {
              std::string packet =
                  "\0\0"s + static_cast<char>(board.pattern.size()) + "\0\0\0"s + board.pattern;
              packet.resize(262);
              return packet;
            }},
       "take 2 bytes each, as when a C struct",
       rule::framing},
      {"WholeBuffersWithLeftovers",
       {.board = [](const Board& board) { return with_leftovers(encode(board), 17); },
        .message =
            [](const std::string& text) { return with_leftovers(encode_message(text), 50); }},
       "zeros and leftovers follow it",
       rule::framing},
      {"CapitalInARevealedWord",
       {.quirks = {reveals_in_message}, .words = {"Nine", "tee", "trees"}},
       "The word has a capital",
       rule::every_place},
      {"CapitalInEachWord",
       {.words = {"Nine", "Tent", "Sense", "Eye"}},
       "It is a capital",
       rule::every_place},
      {"NeverWinsWithALetterTwice",
       {.quirks = {never_wins_with_a_letter_twice}},
       "has a letter twice",
       rule::win_told},
      {"ReadsTheStartInItsAcceptLoop",
       {.quirks = {reads_start_in_accept_loop}},
       "in the loop that accepts",
       rule::idle_client},
      {"KeepsTheSlotOfAClientThatLeft",
       {.quirks = {keeps_slot_of_vanished}},
       "end that game and free its slot",
       rule::leaver},
      {"DiesWhenAPlayerLeaves",
       {.exits_when_a_player_leaves = true},
       "signal(SIGPIPE, SIG_IGN)",
       rule::listening},
      {"IgnoresTheEmptyStart", {.quirks = {ignores_empty_start}}, "the one byte 00", rule::start},
      {"FullAlready", {.slots = 0}, "full already", rule::start},
      {"BoardAsAMessage",
       {.board = [](const Board& board) { return encode_message(board.pattern); }},
       "came as a message",
       rule::start},
      {"UnmaskedWord", {.quirks = {unmasked_word}}, "The word itself was sent", rule::hidden},
      {"MissesOfTheLastGame", {.quirks = {keeps_last_games_misses}}, "left over", rule::hidden},
      {"HidesWithStars", {.board = hiding_with('*')}, "'_' or a space", rule::hidden},
      {"SpacesOutTheWord",
       {.board = [](const Board&) { return encode(Board{"_ _ _", ""}); }},
       "for the client to add",
       rule::hidden},
      {"CountsAsDigits",
       {.board =
            [](const Board& board) {
              return "0" + std::to_string(board.pattern.size()) + "0" + board.pattern;
            }},
       "sent as a digit",
       rule::framing},
      {"CountsAsInts",
       {.board =
            [](const Board& board) {
              return "\0\0\0\0\0\0\0"s + static_cast<char>(board.pattern.size()) + "\0\0\0\0"s +
                     board.pattern;
            }},
       "not an int",
       rule::framing},
      {"BoardWithNoFlag",
       {.board = [](const Board& board) { return encode(board).substr(1); }},
       "must be 00",
       rule::framing},
      {"MissesLeftOut",
       {.board = [=](const Board& board) { return header(board) + board.pattern; }},
       "shorter than its counts",
       rule::framing},
      {"MissesNotCounted",
       {.board =
            [](const Board& board) { return encode(Board{board.pattern, ""}) + board.misses; }},
       "longer than its counts",
       rule::framing},
      {"LineEndAfterABoard",
       {.board = [](const Board& board) { return encode(board) + "\n"; }, .gap = 0ms},
       "A line end follows",
       rule::framing},
      {"LineEndAfterAMessage",
       {.message = [](const std::string& text) { return encode_message(text) + "\n"; }},
       "A line end follows",
       rule::framing},
      {"LineEndAfterEachOfThreeMessages",
       {.quirks = {reveals_in_message},
        .message = [](const std::string& text) { return encode_message(text) + "\r\n"; }},
       "A line end follows",
       rule::framing},
      {"ZerosForAMessagesLength",
       {.message = [](const std::string& text) { return std::string(text.size(), '\0') + text; }},
       "bytes([8])",
       rule::framing},
      {"ZerosForABoardsCounts",
       {.board =
            [](const Board& board) {
              return std::string(board.pattern.size(), '\0') + board.pattern;
            }},
       "bytes([8])",
       rule::framing},
      {"LengthOneTooLarge",
       {.message = with_length_off_by(1)},
       "length is too large",
       rule::framing},
      {"LengthOneTooSmall",
       {.message = with_length_off_by(-1)},
       "length of the message before it is wrong",
       rule::framing},
      {"MessageWithNoLength",
       {.message = [](std::string text) { return text; }},
       "no length byte",
       rule::framing},
      {"LengthOfTwoBytes",
       {.message = [](const std::string& text) { return '\0' + encode_message(text); }},
       "writeUTF",
       rule::framing},
      {"TakesTheLengthForTheLetter",
       {.quirks = {takes_length_for_letter}},
       "taken for the letter",
       rule::answer},
      {"StaleBoard", {.quirks = {stale_board}}, "did not change", rule::answer},
      {"NewWordForEachGuess",
       {.quirks = {new_word_for_each_guess}, .words = {"ill", "hill", "chill"}},
       "The word changed",
       rule::answer},
      {"Floods", {.quirks = {floods}}, "in a loop", rule::answer},
      {"ForgetsFoundLetters",
       {.quirks = {forgets_found_letters}},
       "Keep those that were found",
       rule::right_guess},
      {"EveryGuessIsAMiss",
       {.quirks = {every_guess_is_a_miss}},
       "nowhere in the word",
       rule::right_guess},
      {"WordsInCapitals",
       {.words = {"DOG", "FISH", "GREEN"}},
       "lower case, so the words must be too. Or the two sides differ in type",
       rule::right_guess},
      {"RevealedWordsInCapitals",
       {.quirks = {reveals_in_message}, .words = {"DOG", "FISH", "GREEN"}},
       "The word has a capital",
       rule::right_guess},
      {"FirstPlaceOnly",
       {.quirks = {first_place_only}},
       "every other letter was a miss",
       rule::every_place},
      {"FirstPlaceOnlyOfARevealedWord",
       {.quirks = {first_place_only, reveals_in_message}},
       "Loop over the whole word",
       rule::every_place},
      {"LineEndInEachWord",
       {.words = {"dog\n", "fish\n", "green\n"}},
       "a line end from its file",
       rule::every_place},
      {"MissForEachLetter",
       {.quirks = {miss_for_each_letter}},
       "more than once",
       rule::wrong_guess},
      {"KeepsOnlyTheLastMiss", {.quirks = {keeps_only_last_miss}}, "every miss", rule::wrong_guess},
      {"SevenMisses", {.max_misses = 7}, "allows a seventh", rule::sixth_miss},
      {"SevenMissesAfterIncorrect",
       {.quirks = {says_correct}, .max_misses = 7},
       "allows a seventh",
       rule::sixth_miss},
      {"FiveMisses", {.max_misses = 5}, "lost too soon", rule::sixth_miss},
      {"FiveMissesToldLate", {.max_misses = 5, .gap = 200ms}, "lost too soon", rule::sixth_miss},
      {"FiveMissesAndNoFinalBoard",
       {.quirks = {no_final_board}, .max_misses = 5},
       "lost too soon",
       rule::sixth_miss},
      {"CountsRightGuessesToo",
       {.quirks = {counts_right_guesses}},
       "lost too soon",
       rule::sixth_miss},
      {"LossNotTold", {.loss = {"Game Over!"}}, "without saying who won", rule::loss_told},
      {"LossToldAsAWin", {.loss = {"You Win!"}}, "The other result", rule::loss_told},
      {"WinNotTold", {.win = {}}, "without saying who won", rule::win_told},
      {"WinsOneLetterEarly",
       {.quirks = {wins_one_letter_early}},
       "letters still hidden",
       rule::win_told},
      {"WinsOneLetterEarlyInOneRead",
       {.quirks = {wins_one_letter_early}, .gap = 0ms},
       "letters still hidden",
       rule::win_told},
      {"NeverWins",
       {.quirks = {never_wins}},
       "with nothing more sent by the client.",
       rule::win_told},
      {"NeverCloses", {.quirks = {never_closes}}, "Close the socket", rule::close},
      {"OneGameAtATime",
       {.quirks = {one_at_a_time}},
       "client 2 of 3, while the others are still playing. Likely     The server plays one game",
       rule::three_games},
      {"TwoSlots",
       {.slots = 2},
       "client 3 of 3, while the others are still playing. Likely     The server's limit",
       rule::three_games},
      {"SharedMisses", {.quirks = {shared_board}}, "global or static", rule::three_games},
      {"FourSlots", {.slots = 4}, "A fourth game began", rule::fourth_client},
      {"RefusalWithNoLength",
       {.refusal = "server-overloaded"},
       "its length, 17",
       rule::fourth_client},
      {"RefusalWithZerosForItsLength",
       {.refusal = std::string(17, '\0') + "server-overloaded"},
       "its length, 17",
       rule::fourth_client},
      {"RefusalInOtherWords",
       {.refusal = encode_message("server-overload")},
       R"(After "server-overload" comes nothing, where the specification has "ed".)",
       rule::fourth_client},
      {"RefusalInSilence", {.refusal = ""}, "told nothing", rule::fourth_client},
      {"RefusedLeftOpen", {.quirks = {leaves_refused_open}}, "left open", rule::fourth_client},
      {"KeepsTheSlotAfterAWin",
       {.quirks = {keeps_slot_after_win}},
       "not lowered",
       rule::slot_returns},
      {"KeepsTheSlotAfterALoss",
       {.quirks = {keeps_slot_after_loss}},
       "not lowered",
       rule::slot_returns},
      {"CountsTheRefused",
       {.quirks = {counts_the_refused}},
       "is still counted",
       rule::slot_returns},
      {"LongWord", {.words = {"dog", "green", "crocodile"}}, "and not 9", rule::word_size},
      {"ShortWord", {.words = {"ox", "dog", "green"}}, "and not 2", rule::word_size},
      {"OneFixedWord", {.words = {"dog"}}, "fixed for testing", rule::words_vary},
      {"TwoLengths",
       {.words = {"dog", "cat", "tree", "fish"}},
       "only words of 3 and 4 letters",
       rule::three_lengths},
  };
}

class VerifySound : public testing::TestWithParam<Case> {};
class VerifyMistake : public testing::TestWithParam<Case> {};

TEST_P(VerifySound, KeepsEveryRule) {
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const Check result = check(GetParam().design, seed);
    EXPECT_THAT(result.failed, IsEmpty()) << result.report;
    EXPECT_THAT(result.unchecked, IsEmpty()) << result.report;
    EXPECT_THAT(result.prose, HasSubstr(GetParam().says));
    EXPECT_LT(result.time, 30s);  // on the server's own clock
  }
}

TEST_P(VerifyMistake, IsNamedOnce) {
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const Check result = check(GetParam().design, seed);
    EXPECT_THAT(result.failed, ElementsAre(GetParam().broken)) << result.report;
    EXPECT_THAT(result.prose, HasSubstr(GetParam().says));
  }
}

INSTANTIATE_TEST_SUITE_P(Server, VerifySound, testing::ValuesIn(sound_servers()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Server, VerifyMistake, testing::ValuesIn(planted_mistakes()),
                         testing::PrintToStringParamName());

TEST(Verify, AFailureShowsTheBytesWhatWasExpectedAndTheLikelyMistake) {
  EXPECT_THAT(check({.quirks = {keeps_only_last_miss}, .words = {"dog"}}).report, HasSubstr(R"(
FAIL         2.1  A wrong guess adds just itself to the misses
  Before     board "___", misses "z"
  Sent       01 71: message "q"
  Came       00 03 01 5f 5f 5f 71: board "___", misses "q"
  Expected   00 03 02 5f 5f 5f 7a 71: board "___", misses "zq"
  Likely     Send every miss of this game, one byte each, with nothing between
             them.
)"));
}

TEST(Verify, OneRunNamesEveryFault) {
  const Check three = check({.quirks = {never_closes},
                             .words = {"hippopotamus", "refrigerator", "tee", "tree"},
                             .refusal = "server-overloaded"});
  EXPECT_THAT(three.failed, ElementsAre(rule::close, rule::fourth_client, rule::word_size));
  EXPECT_THAT(
      check(
          {.quirks = {wants_a_yes, keeps_slot_of_vanished}, .max_misses = 7, .greeting = "Ready?"})
          .failed,
      testing::IsSupersetOf({rule::start, rule::sixth_miss, rule::leaver}));
  EXPECT_THAT(check({.quirks = {board_before_start, first_place_only},
                     .slots = 4,
                     .board = hiding_with('*'),
                     .loss = {"Game Over!"}})
                  .failed,
              ElementsAre(rule::start, rule::hidden, rule::every_place, rule::loss_told,
                          rule::fourth_client));
}

TEST(Verify, AServerThatWaitsForReceiptsIsNotBlamedForASeventhMiss) {
  const Check result = check({.quirks = {wants_receipts}});
  EXPECT_THAT(result.failed, ElementsAre(rule::loss_told, rule::win_told)) << result.report;
  EXPECT_THAT(result.prose, HasSubstr("waits to receive before each closing message"));
}

TEST(Verify, AServerThatWaitsForReceiptsHasItsCloseJudged) {
  EXPECT_THAT(check({.quirks = {wants_receipts}}).unchecked,
              testing::Not(testing::Contains(rule::close)));
  EXPECT_THAT(check({.quirks = {wants_receipts, never_closes}}).failed,
              testing::Contains(rule::close));
}

TEST(Verify, GameOverIsMissedOnlyAfterAFullWait) {
  EXPECT_THAT(check({.quirks = {never_closes, pauses_before_game_over}}).prose,
              HasSubstr("0 warnings"));
  EXPECT_THAT(check({.quirks = {never_closes}, .win = {"You Win!"}, .loss = {"You Lose :("}}).prose,
              HasSubstr("A game ended with no \"Game Over!\""));
}

TEST(Verify, OneWordThatNoLetterCompletesGetsAWarning) {
  ServerDesign design;
  design.words.front() = "Nation";
  const Check result = check(design);
  EXPECT_THAT(result.failed, IsEmpty());
  EXPECT_THAT(result.prose, HasSubstr("warning      No letter completed \"_ation\""));
}

TEST(Verify, AListThatWasSeenWholeHasItsLengthsJudged) {
  EXPECT_THAT(check({.quirks = {never_closes}, .words = {"tee", "tie", "toe"}, .gap = 10ms}).failed,
              ElementsAre(rule::close, rule::three_lengths));
}

TEST(Verify, AServerThatExitsByItselfIsNotToldOfSigpipe) {
  for (const Quirk quirk : {exits_after_a_game, exits_after_refusing}) {
    const Check result = check({.quirks = {quirk}});
    EXPECT_THAT(result.failed, testing::Contains(rule::listening));
    EXPECT_THAT(result.prose, HasSubstr("it exits when a game ends or a client is turned away"));
  }
}

TEST(Verify, AShortListFailsAndOneThatIsNearlyLongEnoughDoesNotPass) {
  const auto report_on_list_of = [](std::size_t count) {
    ServerDesign design;
    std::ranges::sort(design.words);
    design.words.resize(count);
    return check(design).report;
  };
  EXPECT_THAT(report_on_list_of(5), HasSubstr("15 different words, and not 5."));
  EXPECT_THAT(report_on_list_of(14), HasSubstr("not checked  2.1  There are at least 15 words"));
}

TEST(Verify, ACheckThatTriedNothingIsNoPass) {
  EXPECT_FALSE(hangman::verify::Findings{rule::all}.is_a_pass());
}

TEST(Verify, WordsThatCannotBeLearnedLeaveTheWinUnchecked) {
  ServerDesign design{.words = {}};
  lobby::Random random{1};
  for (std::size_t count = 0; count < 2000; ++count) {
    std::string word = "bcdfghklmpuvwy";
    for (std::size_t place = 0; place < word.size(); ++place) {
      std::swap(word[place], word[random.below(word.size())]);
    }
    design.words.push_back(word.substr(0, 6 + count % 3));
  }
  design.gap = 100ms;
  const Check result = check(design);
  EXPECT_THAT(result.failed, IsEmpty());
  EXPECT_THAT(result.unchecked, testing::Contains(rule::win_told));
  EXPECT_THAT(result.prose, HasSubstr("no game could be won fairly"));
}

TEST(Verify, OtherWordsAreNotAdvisedWhenAFaultPreventsTheWin) {
  EXPECT_THAT(check({.words = {"Nine", "Tent", "Sense", "Eye"}}).prose,
              testing::Not(HasSubstr("try commoner words")));
  EXPECT_THAT(check({.words = {"DOG", "FISH", "GREEN"}}).prose,
              testing::Not(HasSubstr("try commoner words")));
}

TEST(Verify, ChanceIsNotTakenForAFault) {
  const std::vector<std::string> rhymes{"bake", "cake", "fake", "lake", "make",
                                        "rake", "sake", "take", "wake", "mile",
                                        "pile", "tile", "file", "cat",  "plant"};
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const Check rhymed = check({.words = rhymes}, seed);
    EXPECT_THAT(rhymed.failed, IsEmpty()) << seed;
    EXPECT_THAT(rhymed.prose, HasSubstr("0 warnings")) << seed;
    const Check clocked = check({.quirks = {seeds_from_clock}}, seed);
    EXPECT_THAT(clocked.failed, IsEmpty()) << clocked.report;
    EXPECT_THAT(clocked.prose, HasSubstr("seed once"));
  }
}

TEST(Verify, ASlowServerIsLeftAfterAMinuteWithNoFailureAndNoPass) {
  const Check result = check({.gap = 2500ms});
  EXPECT_THAT(result.failed, IsEmpty()) << result.report;
  EXPECT_THAT(result.prose, HasSubstr("The check stopped early, since its 55 s ran out."));
  EXPECT_FALSE(result.is_a_pass);
}

TEST(Verify, TimeThatRunsOutAfterTheLastRuleCostsNoPass) {
  int cut_short = 0;
  for (auto gap = 100ms; gap <= 700ms; gap += 10ms) {
    const Check result = check({.gap = gap});
    if (text::contains(result.prose, "The rest of what the specification leaves open")) {
      ++cut_short;
      EXPECT_TRUE(result.is_a_pass) << result.report;
    }
  }
  EXPECT_GT(cut_short, 0);
}

TEST(Verify, AServersTextCannotDriveTheTerminal) {
  const Check result = check({.refusal = encode_message("\x1b[2Jfull\n")});
  EXPECT_THAT(result.prose, HasSubstr("?[2Jfull?"));
}

}  // namespace
}  // namespace test::verify
