#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>

// Transcripts of released versions. docs/development.md says how to record one.
namespace test {

inline std::string released_path(const std::string& name) {
  return SOURCE_FOLDER "/tests/e2e/released/" + name;
}

/// The transcript NAME.txt. While $HANGMAN_LOBBY_RECORD is set, `observed` is first stored there.
inline std::string recording(const std::string& name, const std::string& observed) {
  const std::string path = released_path(name + ".txt");
  if (std::getenv("HANGMAN_LOBBY_RECORD") != nullptr) {
    std::ofstream{path} << observed;
  }
  std::ostringstream recorded;
  recorded << std::ifstream{path}.rdbuf();
  return recorded.str();
}

inline void expect_as_released(const std::string& name, const std::string& observed) {
  EXPECT_EQ(observed, recording(name, observed));
}

}  // namespace test
