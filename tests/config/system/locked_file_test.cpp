#include "config/system/locked_file.hpp"

#include <gmock/gmock.h>

#include <system_error>

namespace {

TEST(ScoreFolder, OneThatCannotBeSyncedIsNoFailure) {
#ifdef __linux__
  EXPECT_NO_THROW(config::sync_folder("/proc"));  // which answers EINVAL
#endif
  EXPECT_THROW(config::sync_folder("/no/such"), std::system_error);
}

}  // namespace
