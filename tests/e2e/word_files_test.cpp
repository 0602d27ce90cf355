#include <gmock/gmock.h>

#include <string>

#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"

namespace test {
namespace {

using testing::HasSubstr;

TEST(WordFiles, ShowWordsEndsQuietlyWhenItsReaderLeaves) {
  const Scratch folder;
  std::string more_than_a_pipe_holds = "word,clue\n";
  for (int number = 1000; number < 3000; ++number) {
    for (const char digit : std::to_string(number)) {
      more_than_a_pipe_holds += static_cast<char>(digit - '0' + 'a');
    }
    more_than_a_pipe_holds += ',' + std::string(100, 'x') + '\n';
  }
  const Finished shown = run(
      {"/bin/sh", "-c", R"({ "$0" --words "$1" --show-words; echo "status $?" >&2; } | head -1)",
       program("lobby-server"), folder.write("w.csv", more_than_a_pipe_holds)});
  EXPECT_THAT(shown.output, testing::StartsWith("default\tbaaa\t"));
  EXPECT_THAT(shown.errors, testing::EndsWith("line 1 is a header (\"word,clue\")\nstatus 0\n"));
}

TEST(WordFiles, TheClientSaysWhatToUseInsteadOfAConfig) {
  const Finished refused = run({program("hangman-client"), "--offline", "--config", "c.json"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("use --offline --words FILE"));
  EXPECT_THAT(run({program("hangman-client"), "--offline", "--seed", "3"}).errors,
              HasSubstr("not expected: --seed"));
}

}  // namespace
}  // namespace test
