#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "tests/support/process.hpp"
#include "tests/support/running_gateway.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/skip.hpp"

namespace test {
namespace {

// No private key belongs in the source, so this makes one in the format that releases have stored:
// Ed25519 in OpenSSH's container, with no passphrase or comment, and its base64 on one line.
TEST(Stored, AHostKeyKeepsItsFingerprint) {
  const Scratch state;
  const std::string keygen = installed("ssh-keygen", "openssh-client");
  ASSERT_EQ(run({keygen, "-t", "ed25519", "-N", "", "-C", "", "-f", state.path("made")}).status, 0);
  const std::string listed = run({keygen, "-l", "-f", state.path("made.pub")}).output;
  const std::string fingerprint = listed.substr(listed.find("SHA256:"), 50);

  const std::string wrapped = state.read("made");
  const std::size_t begin = wrapped.find('\n') + 1;
  const std::size_t end = wrapped.find("\n-----END");
  std::string base64 = wrapped.substr(begin, end - begin);
  std::erase(base64, '\n');
  const std::string stored = wrapped.substr(0, begin) + base64 + wrapped.substr(end);
  const std::string file = "hangman-lobby/ssh_host_ed25519_key";
  std::filesystem::create_directory(state.path("hangman-lobby"));
  std::filesystem::permissions(state.write(file, stored), std::filesystem::perms::owner_read |
                                                              std::filesystem::perms::owner_write);

  RunningGateway{state, {}}.process.await_output(fingerprint);
  EXPECT_EQ(state.read(file), stored);
}

}  // namespace
}  // namespace test
