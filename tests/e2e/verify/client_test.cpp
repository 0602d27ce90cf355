#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "client/hangman/verify/client/rules.hpp"
#include "lobby/text/text.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/skip.hpp"

namespace test::verify_client {
namespace {

using hangman::verify::Rule;
using testing::HasSubstr;
namespace rule = hangman::verify::client_rule;

struct Check {
  std::vector<std::string_view> failed;
  std::string report;
  std::string prose;  // the report on one line
};

/// Also holds the report to plain text, and the status to the report.
Check check(const std::string& command) {
  const Finished checker = run({program("hangman-client"), "--verify-client", command});
  Check result{{}, checker.output, ""};
  for (const Rule& each : rule::all) {
    if (text::contains(result.report,
                       fmt::format("FAIL         {}  {}\n", each.section, each.demand))) {
      result.failed.push_back(each.demand);
    }
  }
  for (std::string_view rest = result.report; !rest.empty();) {
    const std::string_view line = text::take_until(rest, '\n');
    EXPECT_TRUE(text::is_plain(line)) << line;
    result.prose.append(text::trim(line)).append(" ");
  }
  EXPECT_EQ(checker.status, result.failed.empty() ? 0 : 1) << checker.errors;
  return result;
}

struct Case {
  std::string quirks;
  std::vector<Rule> broken;
  std::string says;  // a part of the report
};

std::ostream& operator<<(std::ostream& out, const Case& client) {
  std::string name = client.quirks;
  std::ranges::replace(name, ' ', '_');
  return out << name;
}

void expect_verdict(const std::string& command, const std::vector<Rule>& broken,
                    const std::string& says) {
  const Check result = check(command);
  std::vector<std::string_view> demands(broken.size());
  std::ranges::transform(broken, demands.begin(), &Rule::demand);
  EXPECT_EQ(result.failed, demands) << result.report;
  EXPECT_THAT(result.prose, HasSubstr(says)) << result.report;
}

constexpr const char* flawless = "19 ok, 0 failed, 0 not checked, 0 warnings.";

std::vector<Case> python_clients() {
  return {
      {"plain", {}, flawless},
      {"decorates prompts_on_own_line connects_late", {}, flawless},
      {"listens_before_asking", {}, flawless},
      {"asks_two_player", {}, flawless},
      {"asks_two_player never_asks_ready", {}, "18 ok, 0 failed, 1 not checked, 0 warnings."},
      {"own_words", {}, "19 ok, 0 failed, 0 not checked, 3 warnings."},
      {"words_repeats_freely",
       {},
       "another letter.\" is specified.  19 ok, 0 failed, 0 not checked, 1 warning."},
      {"ends_no_message", {}, flawless},
      {"never_asks_ready", {rule::question}, "nothing sent until the answer"},
      {"never_flushes", {rule::question, rule::prompt}, "flush=True"},
      {"ignores_no", {rule::decline}, "still running"},
      {"start_as_digit", {rule::start}, "sent as a digit"},
      {"empty_start", {rule::start}, "an empty string sends nothing"},
      {"hides_board", {rule::board}, "\"_ _ _ _ _\""},
      {"shows_last_miss_only", {rule::misses}, "Incorrect Guesses: z q"},
      {"length_as_digit", {rule::guess}, "sent as a digit"},
      {"no_length", {rule::guess}, "no length before it"},
      {"length_as_int", {rule::guess}, "The length is one byte"},
      {"line_end_after_guess", {rule::guess}, "A line end was sent"},
      {"keeps_capitals", {rule::lower_case}, "into lower case"},
      {"sends_digits", {rule::digit}, "It was sent"},
      {"takes_first_letter", {rule::two_letters}, "It was sent"},
      {"refuses_in_silence", {rule::digit, rule::two_letters}, "Please guess one letter"},
      {"sends_repeats", {rule::repeat}, "Letter E has been guessed"},
      {"forgets_misses", {rule::repeat}, "Letter X has been guessed"},
      {"lowers_too_late", {rule::repeat}, "lower case before looking for a repeat"},
      {"stops_at_first_message", {rule::messages}, "Print each message"},
      {"prompts_after_last_board", {rule::last_board}, "It asks after every board"},
      {"never_ends", {rule::win, rule::loss}, "still running"},
      {"ignores_the_close", {rule::win, rule::loss}, "IndexError"},
      {"expects_a_board_first", {rule::overloaded}, "may be a message"},
      {"one_read_is_one_packet", {rule::merged, rule::split}, "may bring several packets"},
      {"trusts_each_read", {rule::split}, "only a part of a packet"},
      {"sends_repeats prompts_after_last_board one_read_is_one_packet",
       {rule::repeat, rule::last_board, rule::merged, rule::split},
       "4 failed"},
      {"crashes", {rule::board, rule::overloaded}, "it was killed: Segmentation fault"},
      {"spins", {rule::board, rule::overloaded}, "still running after 3 s"},
      {"spins_after_a_miss", {rule::prompt}, "It seems to hang"},
      {"floods", {rule::board, rule::overloaded}, "it printed without end"},
  };
}

class VerifyClient : public testing::TestWithParam<Case> {};

TEST_P(VerifyClient, GetsItsVerdict) {
  expect_verdict(fmt::format("'{}' '{}/tests/e2e/verify/small_client.py' {}",
                             installed("python3", "python3"), SOURCE_FOLDER, GetParam().quirks),
                 GetParam().broken, GetParam().says);
}

INSTANTIATE_TEST_SUITE_P(Python, VerifyClient, testing::ValuesIn(python_clients()),
                         testing::PrintToStringParamName());

TEST(VerifyAClient, InC) {
  const Scratch folder;
  const auto built_with = [&folder](const std::string& flag) {
    const Finished compiler =
        run({installed("cc", "gcc"), flag, "-o", folder.path("client"),
             std::string{SOURCE_FOLDER} + "/tests/e2e/verify/small_client.c"});
    EXPECT_EQ(compiler.status, 0) << compiler.errors;
    return fmt::format("cd '{}' && ./client", folder.path());
  };
  expect_verdict(built_with("-O0"), {}, flawless);
  EXPECT_THAT(check(built_with("-DLEAVES_LINE_ENDS")).prose, HasSubstr("was read as a guess"));
}

TEST(VerifyAClient, OursPasses) {
  const std::string ours = fmt::format("'{}'", program("hangman-client"));
  expect_verdict(ours, {}, "18 ok, 0 failed, 1 not checked, 0 warnings.");
  expect_verdict(ours + " --classic", {}, flawless);
}

TEST(VerifyAClient, ThatIsMissing) {
  expect_verdict("./no-such-client", {rule::connects}, "The shell could not run the command");
}

TEST(VerifyAClient, ThatNeverConnectsLeavesNoProcessBehind) {
  // The pipe comes to its end only when all that inherited it have ended.
  const Finished checker =
      run({"/bin/sh", "-c", R"("$0" --verify-client "$1" 9>&1 | cat)", program("hangman-client"),
           "trap '' HUP TERM; sleep 100 & sleep 100; :"});
  EXPECT_THAT(checker.output, HasSubstr("it was still running after 10 s"));
  EXPECT_THAT(checker.output, HasSubstr("It may hang before it connects"));
  EXPECT_THAT(checker.output, HasSubstr("since the program did not connect.\n0 ok, 1 failed"));
}

TEST(VerifyAClient, NeedsACommand) {
  const Finished checker = run({program("hangman-client"), "--verify-client", " "});
  EXPECT_EQ(checker.status, 2);
  EXPECT_THAT(checker.errors, HasSubstr("a command, such as './client'"));
}

}  // namespace
}  // namespace test::verify_client
