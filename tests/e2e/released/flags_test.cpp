// Every flag that a release had is still in its program's help, and is still taken.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <string>

#include "tests/e2e/released/recording.hpp"
#include "tests/support/process.hpp"

namespace test {
namespace {

/// The words of `text` that begin with a hyphen, however it is laid out.
std::set<std::string> flags_in(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream words{text};
  std::set<std::string> flags;
  for (std::string word; words >> word;) {
    if (word.starts_with('-')) {
      flags.insert(word);
    }
  }
  return flags;
}

/// A program names every argument that it does not know. The last one here keeps it from running.
bool takes_flag(const std::string& name, const std::string& flag) {
  const Finished refusal = run({program(name), flag, "1", "--never-a-flag"});
  return refusal.status == 0 ||
         flags_in(refusal.errors) == std::set<std::string>{"--never-a-flag", "--help)"};
}

void expect_flags_as_released(const std::string& name) {
  const std::string help = run({program(name), "--help"}).output;
  EXPECT_THAT(help, testing::HasSubstr("\nExamples:\n  " + name + " ")) << "reflowed";
  const std::set<std::string> listed = flags_in(help.substr(0, help.find("Examples:")));
  const std::set<std::string> released =
      flags_in(recording("1.2.0/flags-of-" + name, fmt::format("{}\n", fmt::join(listed, "\n"))));
  EXPECT_THAT(released, testing::Contains("--version"));
  for (const std::string& flag : released) {
    EXPECT_THAT(listed, testing::Contains(flag)) << name;
    EXPECT_TRUE(takes_flag(name, flag)) << name << " " << flag;
  }
  EXPECT_FALSE(takes_flag(name, "--unheard-of"));
}

TEST(Released, TheFlagsOfTheServerAndTheClients) {
  for (const char* name : {"lobby-server", "hangman-client", "numlock-client"}) {
    expect_flags_as_released(name);
  }
}

TEST(Released, TheFlagsOfTheGateway) { expect_flags_as_released("lobby-ssh"); }

}  // namespace
}  // namespace test
