// Every flag that the manual of 1.3.0 shows is still taken.

#include <gmock/gmock.h>

#include <sstream>
#include <string>

#include "tests/support/process.hpp"

namespace test {
namespace {

/// A program names every argument that it does not know. The last one here keeps it from running.
bool takes_flag(const std::string& name, const std::string& flag) {
  const Finished refusal = run({program(name), flag, "1", "--Never"});
  return refusal.errors.find("--Never") != std::string::npos &&
         refusal.errors.find(flag) == std::string::npos;
}

void expect_to_take(const std::string& name, const std::string& flags) {
  for (const char* flag : {"-h", "--help", "--version"}) {
    EXPECT_EQ(run({program(name), flag}).status, 0) << name << ' ' << flag;
  }
  std::istringstream words{flags};
  for (std::string flag; words >> flag;) {
    EXPECT_TRUE(takes_flag(name, flag)) << name << ' ' << flag;
  }
  EXPECT_FALSE(takes_flag(name, "--unheard-of"));
}

TEST(Flags, OfTheServerAndTheClientsAreStillTaken) {
  expect_to_take("lobby-server",
                 "--check --config --host --log-level --max-clients --max-word-length "
                 "--min-word-length --no-numlock --numlock-port --seed --show-words --words");
  expect_to_take("hangman-client",
                 "--ask-name --bare-start --bot --classic --dictionary --invite --lines --list "
                 "--max-word-length --min-word-length --name --offline --room --screen --solo "
                 "--stay --trace --two-player --verify --words");
  expect_to_take("numlock-client",
                 "--bot --dialect --difficulty --lines --name --offline --room --screen --versus");
}

TEST(Flags, OfTheGatewayAreStillTaken) {
  expect_to_take("lobby-ssh",
                 "--handshake-timeout --hangman-port --host --idle-timeout --max-guests "
                 "--max-guests-per-address --numlock-port --public-host");
}

}  // namespace
}  // namespace test
