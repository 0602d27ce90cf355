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
  EXPECT_EQ(shown.errors, "status 0\n");
}

TEST(WordFiles, ADroppedLineIsAWarningAndTheShippedListsMakeNoNoise) {
  const Scratch folder;
  const Finished titled = run({program("lobby-server"), "--check", "--log-level", "warn", "--words",
                               folder.write("w.txt", "Our pets\ncat\ndog\n")});
  EXPECT_THAT(titled.errors, HasSubstr("took line 1 (\"Our pets\") for a title"));
  const Finished shipped =
      run({program("lobby-server"), "--check", "--config", SOURCE_FOLDER "/config/server.json"});
  EXPECT_EQ(shipped.status, 0);
  EXPECT_EQ(shipped.errors, "");
}

TEST(WordFiles, TheSideThatWasChosenIsReportedWithTheHeaderThatReversesIt) {
  const Scratch folder;
  const std::string rows = "in the red: owing\nall ears: keen\n";
  const auto show = [&](const std::string& file) {
    return run({program("lobby-server"), "--show-words", "--words", folder.write("w.txt", file)});
  };
  const Finished chosen = show(rows);
  EXPECT_EQ(chosen.output, "default\towing\tin the red\ndefault\tkeen\tall ears\n");
  EXPECT_THAT(chosen.errors, HasSubstr("begin the file with the line \"word,clue\""));
  EXPECT_EQ(show("word,clue\n" + rows).output,
            "default\tin the red\towing\ndefault\tall ears\tkeen\n");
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
