#include "server/workers.hpp"

#include <asio/post.hpp>

#include <algorithm>
#include <mutex>
#include <system_error>
#include <utility>

namespace server {

/// Posts a job's completion to the game thread. A load runs detached and may finish after the
/// server has stopped, and then its completion is dropped.
struct Workers::Mailbox {
  std::mutex mutex;
  asio::io_context* game_thread = nullptr;

  void deliver(std::function<void()> completion) {
    const std::lock_guard lock{mutex};
    if (game_thread != nullptr) {
      asio::post(*game_thread, std::move(completion));
    }
  }
};

void Workers::Pool::run(std::function<void()> task) {
  try {
    if (threads.size() < size) {
      threads.emplace_back([this] { jobs.run(); });
    }
  } catch (const std::system_error&) {
    if (threads.empty()) {
      throw;
    }
  }
  asio::post(jobs, std::move(task));
}

Workers::Workers(asio::io_context& game_thread)
    : mailbox_{std::make_shared<Mailbox>()},
      searches_{std::max(1U, std::thread::hardware_concurrency())} {
  mailbox_->game_thread = &game_thread;
}

void Workers::run(lobby::Job job, Finished finished) {
  const auto shared = std::make_shared<lobby::Job>(std::move(job));
  const auto finish = [mailbox = mailbox_, shared,
                       finished = std::move(finished)](const std::string& failure) {
    mailbox->deliver([=] { finished(*shared, failure); });
  };
  const auto task = [shared, finish] {
    std::string failure;
    try {
      shared->work();
    } catch (const std::exception& error) {
      failure = error.what();
    }
    finish(failure);
  };
  try {
    // Reading a host's file can block for ever, on a pipe or a lost mount; the exit must not wait.
    if (shared->kind == lobby::Job::Kind::load) {
      std::thread{task}.detach();
    } else {
      (shared->kind == lobby::Job::Kind::search ? searches_ : saves_).run(task);
    }
  } catch (const std::system_error& error) {
    finish("cannot start a thread: " + error.code().message());
  }
}

void Workers::stop() {
  for (Pool* pool : {&searches_, &saves_}) {
    pool->jobs.stop();
    for (std::thread& thread : std::exchange(pool->threads, {})) {
      thread.join();
    }
  }
  const std::lock_guard lock{mailbox_->mutex};
  mailbox_->game_thread = nullptr;
}

}  // namespace server
