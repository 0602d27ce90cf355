#include "tests/support/skip.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

#include "lobby/text/text.hpp"

namespace test {

void skip(const std::string& reason) {
  [&reason] { GTEST_SKIP() << reason; }();
  // GoogleTest takes this exception to mean that the test's result is recorded already.
  throw testing::AssertionException{
      {testing::TestPartResult::kSkip, __FILE__, __LINE__, reason.c_str()}};
}

void skip_for_lack_of(const std::string& what, const std::string& package) {
  skip(fmt::format("{} is missing; on Debian, it is in the package {}", what, package));
}

std::string installed(const std::string& name, const std::string& package) {
  const char* search_path = std::getenv("PATH");
  const std::string folders =
      fmt::format("{}:/usr/sbin", search_path != nullptr ? search_path : "");
  for (std::string_view rest = folders; !rest.empty();) {
    std::string path = fmt::format("{}/{}", text::take_until(rest, ':'), name);
    if (access(path.c_str(), X_OK) == 0) {
      return path;
    }
  }
  skip_for_lack_of(name, package);
}

}  // namespace test
