#include <gmock/gmock.h>

#include <fstream>

namespace {

/// ctest names the tests that were skipped but not the reasons, so list_skips.cmake prints those.
class SkipRecorder final : public testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult& result) override {
    if (result.skipped()) {
      std::ofstream{SKIP_REASONS_FILE, std::ios::app} << result.message() << '\n';
    }
  }
};

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleMock(&argc, argv);
  testing::UnitTest::GetInstance()->listeners().Append(new SkipRecorder);
  return RUN_ALL_TESTS();
}
