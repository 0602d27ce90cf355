#include "server/workers.hpp"

#include <gtest/gtest.h>

#include <latch>

namespace {

TEST(Workers, AsManySearchesRunAtOnceAsThereAreCores) {
  const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
  std::latch all_running{cores};
  asio::io_context game_thread;
  const auto awaits_jobs = asio::make_work_guard(game_thread);
  server::Workers workers{game_thread};
  unsigned finished = 0;
  for (unsigned search = 0; search < cores; ++search) {
    workers.run({lobby::Job::Kind::search, [&] { all_running.arrive_and_wait(); }, [] {}},
                [&](const lobby::Job&, const std::string& failure) {
                  finished += failure.empty() ? 1U : 0U;
                });
  }
  for (unsigned search = 0; search < cores; ++search) {
    game_thread.run_one();
  }
  EXPECT_EQ(finished, cores);
}

}  // namespace
