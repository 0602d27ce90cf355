#include "client/hangman/screen/gallows.hpp"

#include <gmock/gmock.h>

namespace {

TEST(Gallows, EveryMissAddsToItAndTheLastCompletesIt) {
  for (int max_misses = 1; max_misses <= 25; ++max_misses) {
    for (int misses = 1; misses <= max_misses; ++misses) {
      EXPECT_NE(hangman::gallows(misses, max_misses), hangman::gallows(misses - 1, max_misses));
    }
    EXPECT_EQ(hangman::gallows(max_misses, max_misses), hangman::gallows(6, 6));
  }
}

}  // namespace
