#include "server/workers.hpp"

#include <asio/post.hpp>

#include <mutex>
#include <thread>
#include <utility>

namespace server {

/// The way back to the game thread, which a load may outlive.
struct Workers::Mailbox {
  std::mutex mutex;
  asio::io_context* game_thread = nullptr;
};

Workers::Workers(asio::io_context& game_thread) : mailbox_{std::make_shared<Mailbox>()} {
  mailbox_->game_thread = &game_thread;
}

void Workers::run(lobby::Job job, Finished finished) {
  const lobby::Job::Kind kind = job.kind;
  auto task = [mailbox = mailbox_, job = std::move(job), finished = std::move(finished)]() mutable {
    std::string failure;
    try {
      job.work();
    } catch (const std::exception& error) {
      failure = error.what();
    }
    const std::lock_guard lock{mailbox->mutex};
    if (mailbox->game_thread != nullptr) {
      asio::post(*mailbox->game_thread, [job = std::move(job), finished = std::move(finished),
                                         failure = std::move(failure)] { finished(job, failure); });
    }
  };
  // Reading a host's file can block for ever, on a pipe or a lost mount; the exit must not wait.
  if (kind == lobby::Job::Kind::load) {
    std::thread{std::move(task)}.detach();
    return;
  }
  auto& thread = threads_.at(static_cast<std::size_t>(kind));
  if (!thread) {
    thread = std::make_unique<asio::thread_pool>(1);
  }
  asio::post(*thread, std::move(task));
}

void Workers::stop() {
  threads_ = {};
  const std::lock_guard lock{mailbox_->mutex};
  mailbox_->game_thread = nullptr;
}

}  // namespace server
