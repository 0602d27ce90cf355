#include "client/terminal/columns.hpp"

#include <gmock/gmock.h>

namespace {

using testing::ElementsAre;

TEST(Columns, WrapsAtSpacesOrWhereItMust) {
  EXPECT_THAT(client::wrap("one two three", 7), ElementsAre("one two", "three"));
  EXPECT_THAT(client::wrap("abcdefgh", 3), ElementsAre("abc", "def", "gh"));
  EXPECT_THAT(client::wrap("ab", -2), ElementsAre("a", "b"));
  EXPECT_EQ(client::last_columns("abcdef", 2), "ef");
}

}  // namespace
