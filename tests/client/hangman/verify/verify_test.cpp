#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/bot/bot.hpp"
#include "client/hangman/verify/report.hpp"
#include "client/hangman/verify/rules.hpp"
#include "client/hangman/verify/script.hpp"
#include "lobby/text/text.hpp"
#include "tests/client/hangman/verify/small_server.hpp"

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

/// Raise this to look for verdicts that depend on the order of the words.
constexpr std::uint64_t seeds = 1;

struct Check {
  std::vector<Rule> failed;
  std::vector<Rule> unchecked;
  std::string report;
  std::string prose;  // the report on one line, with single spaces
  lobby::Duration time{};
};

/// Also holds every check to its limits, and its report to plain lines that fit a terminal.
Check check(const ServerDesign& design, std::uint64_t seed = 1) {
  SmallServer server{design, seed};
  hangman::Bot bot{{}};
  const auto evidence = hangman::verify::gather_evidence(
      server, [&bot](const Board& board) { return bot.choose(board); }, [](std::string_view) {});
  Check result;
  for (const auto& verdict : verdicts_on(evidence)) {
    if (verdict.fault) {
      result.failed.push_back(verdict.rule);
    } else if (!verdict.why_not_checked.empty()) {
      result.unchecked.push_back(verdict.rule);
    }
  }
  const auto report = report_on(evidence, false);
  EXPECT_EQ(report.has_failure, !result.failed.empty());
  result.report = report.text;
  for (std::string_view rest = report.text; !rest.empty();) {
    const std::string_view line = text::take_until(rest, '\n');
    EXPECT_TRUE(line.size() < 80 && text::is_plain(line)) << line;
    result.prose.append(text::trim(line)).append(" ");
  }
  result.time = server.now().time_since_epoch();
  EXPECT_LE(result.time, 61s);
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
      {"Plain", {}, "17 ok, 0 failed, 0 not checked."},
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
      {"HasNoFinalBoard", {.quirks = {no_final_board}}},
      {"RevealsTheWordInAMessage", {.quirks = {reveals_in_message, no_final_board}}},
      {"RevealsTheWordOnTheBoard", {.quirks = {reveals_on_board}}},
      {"RevealsWordsThatSoundLikeResults",
       {.quirks = {reveals_in_message}, .words = {"win", "was", "lose", "lost", "winner"}}},
      {"SaysCorrectAndIncorrect", {.quirks = {says_correct}}},
      {"Greets", {.greeting = "Six misses and you lose. Ready?"}},
      {"EndsInOneMessage", {.win = {"You win!\nGame over!\n"}, .loss = {"GAME OVER: YOU LOST"}}},
      {"EndsInItsOwnWords", {.win = {"Bravo!"}, .loss = {"Hanged!"}}, "taken on trust"},
      {"FreesSlotsSlowly",
       {.quirks = {reveals_in_message}, .words = {"tee", "tree", "trees"}, .slot_delay = 1s}},
      {"RefusesOnlyAfterTheStart", {.quirks = {refuses_after_start}}},
      {"PairsPlayers", {.quirks = {pairs_players}}, "Two clients that send 01 32 are paired"},
      {"TakesOneReadForOneGuess", {.quirks = {one_read_is_one_guess}}, "two pieces is misread"},
      {"KeepsTheSlotOfAClientThatLeft", {.quirks = {keeps_slot_of_vanished}}, "keeps its slot"},
      {"ExitsWhenAPlayerLeaves", {.exits_when_a_player_leaves = true}, "has stopped the server"},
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
       "as soon as it accepts",
       Rule::start},
      {"IgnoresTheEmptyStart", {.quirks = {ignores_empty_start}}, "the one byte 00", Rule::start},
      {"FullAlready", {.slots = 0}, "full already", Rule::start},
      {"BoardAsAMessage",
       {.board = [](const Board& board) { return encode_message(board.pattern); }},
       "came as a message",
       Rule::start},
      {"UnmaskedWord", {.quirks = {unmasked_word}}, "The word itself was sent", Rule::hidden},
      {"MissesOfTheLastGame", {.quirks = {keeps_last_games_misses}}, "left over", Rule::hidden},
      {"HidesWithStars", {.board = hiding_with('*')}, "'_' or a space", Rule::hidden},
      {"SpacesOutTheWord",
       {.board = [](const Board&) { return encode(Board{"_ _ _", ""}); }},
       "for the client to add",
       Rule::hidden},
      {"CountsAsDigits",
       {.board =
            [](const Board& board) {
              return "0" + std::to_string(board.pattern.size()) + "0" + board.pattern;
            }},
       "sent as a digit",
       Rule::framing},
      {"CountsAsInts",
       {.board =
            [](const Board& board) {
              return "\0\0\0\0\0\0\0"s + static_cast<char>(board.pattern.size()) + "\0\0\0\0"s +
                     board.pattern;
            }},
       "not an int",
       Rule::framing},
      {"BoardWithNoFlag",
       {.board = [](const Board& board) { return encode(board).substr(1); }},
       "must be 00",
       Rule::framing},
      {"MissesLeftOut",
       {.board = [=](const Board& board) { return header(board) + board.pattern; }},
       "shorter than its counts",
       Rule::framing},
      {"MissesNotCounted",
       {.board =
            [](const Board& board) { return encode(Board{board.pattern, ""}) + board.misses; }},
       "longer than its counts",
       Rule::framing},
      {"LineEndAfterABoard",
       {.board = [](const Board& board) { return encode(board) + "\n"; }, .gap = 0ms},
       "A line end follows",
       Rule::framing},
      {"LineEndAfterAMessage",
       {.message = [](const std::string& text) { return encode_message(text) + "\n"; }},
       "A line end follows",
       Rule::framing},
      {"LineEndAfterEachOfThreeMessages",
       {.quirks = {reveals_in_message},
        .message = [](const std::string& text) { return encode_message(text) + "\r\n"; }},
       "A line end follows",
       Rule::framing},
      {"ZerosForAMessagesLength",
       {.message = [](const std::string& text) { return std::string(text.size(), '\0') + text; }},
       "bytes([8])",
       Rule::framing},
      {"ZerosForABoardsCounts",
       {.board =
            [](const Board& board) {
              return std::string(board.pattern.size(), '\0') + board.pattern;
            }},
       "bytes([8])",
       Rule::framing},
      {"LengthOneTooLarge",
       {.message = with_length_off_by(1)},
       "length is too large",
       Rule::framing},
      {"LengthOneTooSmall",
       {.message = with_length_off_by(-1)},
       "length of the message before it is wrong",
       Rule::framing},
      {"MessageWithNoLength",
       {.message = [](std::string text) { return text; }},
       "no length byte",
       Rule::framing},
      {"LengthOfTwoBytes",
       {.message = [](const std::string& text) { return '\0' + encode_message(text); }},
       "writeUTF",
       Rule::framing},
      {"TakesTheLengthForTheLetter",
       {.quirks = {takes_length_for_letter}},
       "taken for the letter",
       Rule::answer},
      {"StaleBoard", {.quirks = {stale_board}}, "did not change", Rule::answer},
      {"NewWordForEachGuess",
       {.quirks = {new_word_for_each_guess}, .words = {"ill", "hill", "chill"}},
       "The word changed",
       Rule::answer},
      {"Floods", {.quirks = {floods}}, "in a loop", Rule::answer},
      {"ForgetsFoundLetters",
       {.quirks = {forgets_found_letters}},
       "Keep those that were found",
       Rule::right_guess},
      {"EveryGuessIsAMiss",
       {.quirks = {every_guess_is_a_miss}},
       "nowhere in the word",
       Rule::right_guess},
      {"WordsInCapitals",
       {.words = {"DOG", "FISH", "GREEN"}},
       "lower case, so the words must be too. Or the two sides differ in type",
       Rule::right_guess},
      {"RevealedWordsInCapitals",
       {.quirks = {reveals_in_message}, .words = {"DOG", "FISH", "GREEN"}},
       "not among the misses",
       Rule::right_guess},
      {"FirstPlaceOnly",
       {.quirks = {first_place_only}},
       "every other letter was a miss",
       Rule::every_place},
      {"FirstPlaceOnlyOfARevealedWord",
       {.quirks = {first_place_only, reveals_in_message}},
       "Loop over the whole word",
       Rule::every_place},
      {"LineEndInEachWord",
       {.words = {"dog\n", "fish\n", "green\n"}},
       "a line end from its file",
       Rule::every_place},
      {"MissForEachLetter",
       {.quirks = {miss_for_each_letter}},
       "more than once",
       Rule::wrong_guess},
      {"KeepsOnlyTheLastMiss", {.quirks = {keeps_only_last_miss}}, "every miss", Rule::wrong_guess},
      {"SevenMisses", {.max_misses = 7}, "allows a seventh", Rule::sixth_miss},
      {"SevenMissesAfterIncorrect",
       {.quirks = {says_correct}, .max_misses = 7},
       "allows a seventh",
       Rule::sixth_miss},
      {"FiveMisses", {.max_misses = 5}, "lost too soon", Rule::sixth_miss},
      {"FiveMissesToldLate", {.max_misses = 5, .gap = 200ms}, "lost too soon", Rule::sixth_miss},
      {"FiveMissesAndNoFinalBoard",
       {.quirks = {no_final_board}, .max_misses = 5},
       "lost too soon",
       Rule::sixth_miss},
      {"CountsRightGuessesToo",
       {.quirks = {counts_right_guesses}},
       "lost too soon",
       Rule::sixth_miss},
      {"LossNotTold", {.loss = {"Game Over!"}}, "without saying who won", Rule::loss_told},
      {"LossToldAsAWin", {.loss = {"You Win!"}}, "The other result", Rule::loss_told},
      {"WinNotTold", {.win = {}}, "without saying who won", Rule::win_told},
      {"WinsOneLetterEarly",
       {.quirks = {wins_one_letter_early}},
       "letters still hidden",
       Rule::win_told},
      {"WinsOneLetterEarlyInOneRead",
       {.quirks = {wins_one_letter_early}, .gap = 0ms},
       "letters still hidden",
       Rule::win_told},
      {"NeverWins", {.quirks = {never_wins}}, "Test for a win", Rule::win_told},
      {"NeverCloses", {.quirks = {never_closes}}, "Close the socket", Rule::close},
      {"OneGameAtATime",
       {.quirks = {one_at_a_time}},
       "client 2 of 3, while the others are still playing. Likely     The server plays one game",
       Rule::three_games},
      {"TwoSlots",
       {.slots = 2},
       "client 3 of 3, while the others are still playing. Likely     The server counts itself "
       "full",
       Rule::three_games},
      {"SharedMisses", {.quirks = {shared_board}}, "global or static", Rule::three_games},
      {"ExitsAfterRefusing",
       {.quirks = {exits_after_refusing}},
       "was turned away",
       Rule::three_games},
      {"FourSlots", {.slots = 4}, "A fourth game began", Rule::fourth_client},
      {"RefusalWithNoLength",
       {.refusal = "server-overloaded"},
       "its length, 17",
       Rule::fourth_client},
      {"RefusalWithZerosForItsLength",
       {.refusal = std::string(17, '\0') + "server-overloaded"},
       "its length, 17",
       Rule::fourth_client},
      {"RefusalInOtherWords",
       {.refusal = encode_message("Server full")},
       "its hyphen",
       Rule::fourth_client},
      {"RefusalInSilence", {.refusal = ""}, "told nothing", Rule::fourth_client},
      {"RefusedLeftOpen", {.quirks = {leaves_refused_open}}, "left open", Rule::fourth_client},
      {"KeepsTheSlotAfterAWin",
       {.quirks = {keeps_slot_after_win}},
       "not lowered",
       Rule::slot_returns},
      {"KeepsTheSlotAfterALoss",
       {.quirks = {keeps_slot_after_loss}},
       "not lowered",
       Rule::slot_returns},
      {"CountsTheRefused",
       {.quirks = {counts_the_refused}},
       "is still counted",
       Rule::slot_returns},
      {"ExitsAfterAGame",
       {.quirks = {exits_after_a_game}},
       "stopped listening",
       Rule::slot_returns},
      {"LongWord", {.words = {"dog", "green", "crocodile"}}, "and not 9", Rule::word_size},
      {"ShortWord", {.words = {"ox", "dog", "green"}}, "and not 2", Rule::word_size},
      {"OneFixedWord", {.words = {"dog"}}, "fixed for testing", Rule::words_vary},
      {"TwoLengths",
       {.words = {"dog", "cat", "tree", "fish"}},
       "only words of 3 and 4 letters",
       Rule::three_lengths},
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
    EXPECT_LT(result.time, 20s);  // on the server's own clock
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
  EXPECT_THAT(check({.quirks = {keeps_only_last_miss}, .words = {"dog"}}).report,
              testing::EndsWith(R"(
FAIL         2.1  A wrong guess adds just itself to the misses
  Before     board "___", misses "e"
  Sent       01 7a: message "z"
  Came       00 03 01 5f 5f 5f 7a: board "___", misses "z"
  Expected   00 03 02 5f 5f 5f 65 7a: board "___", misses "ez"
  Likely     Send every miss of this game, one byte each, with nothing between
             them.

4 ok, 1 failed, 12 not checked.
The check stopped early. Mend the fault, restart the server and check again.
)"));
}

TEST(Verify, TwoMistakesThatLetGamesFinishAreBothNamed) {
  EXPECT_THAT(check({.words = {"ox", "dog", "green"}, .slots = 4}).failed,
              ElementsAre(Rule::fourth_client, Rule::word_size));
}

TEST(Verify, WordsThatCannotBeLearnedLeaveTheWinUnchecked) {
  ServerDesign design{.words = {}};
  lobby::Random random{1};
  for (std::size_t count = 0; count < 2000; ++count) {
    std::string word = "bfghjkmpqvwxyz";
    for (std::size_t place = 0; place < word.size(); ++place) {
      std::swap(word[place], word[random.below(word.size())]);
    }
    design.words.push_back(word.substr(0, 6 + count % 3));
  }
  design.gap = 100ms;
  const Check result = check(design);
  EXPECT_THAT(result.failed, IsEmpty());
  EXPECT_THAT(result.unchecked, testing::Contains(Rule::win_told));
  EXPECT_THAT(result.prose, HasSubstr("no game could be won fairly"));
}

TEST(Verify, OtherWordsAreNotAdvisedWhenNoGuessIsEverRight) {
  EXPECT_THAT(check({.words = {"DOG", "FISH", "GREEN"}}).prose,
              HasSubstr("A win is told (no guess was right)"));
}

TEST(Verify, ChanceIsNotTakenForAFault) {
  const std::vector<std::string> rhymes{"bake", "cake", "fake", "lake", "make",
                                        "rake", "sake", "take", "wake", "mile",
                                        "pile", "tile", "file", "cat",  "plant"};
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    EXPECT_THAT(check({.words = rhymes}, seed).failed, IsEmpty()) << seed;
    const Check clocked = check({.quirks = {seeds_from_clock}}, seed);
    EXPECT_THAT(clocked.failed, IsEmpty()) << clocked.report;
    EXPECT_THAT(clocked.prose, HasSubstr("seed once"));
  }
}

TEST(Verify, ASlowServerIsLeftAfterAMinuteWithNoFailure) {
  const Check result = check({.gap = 2500ms});
  EXPECT_THAT(result.failed, IsEmpty()) << result.report;
  EXPECT_THAT(result.prose, HasSubstr("It stopped when the check's 60 s ran out."));
}

TEST(Verify, AServersTextCannotDriveTheTerminal) {
  const Check result = check({.refusal = encode_message("\x1b[2Jfull\n")});
  EXPECT_THAT(result.prose, HasSubstr("?[2Jfull?"));
}

}  // namespace
}  // namespace test::verify
