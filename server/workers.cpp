#include "server/workers.hpp"

#include <asio/post.hpp>

#include <utility>

namespace server {

void Workers::run(lobby::Job job, Finished finished) {
  auto& thread = threads_.at(static_cast<std::size_t>(job.kind));
  if (!thread) {
    thread = std::make_unique<asio::thread_pool>(1);
  }
  asio::post(*thread, [this, job = std::move(job), finished = std::move(finished)]() mutable {
    std::string failure;
    try {
      job.work();
    } catch (const std::exception& error) {
      failure = error.what();
    }
    asio::post(game_thread_, [job = std::move(job), finished = std::move(finished),
                              failure = std::move(failure)] { finished(job, failure); });
  });
}

}  // namespace server
