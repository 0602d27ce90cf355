#pragma once

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>

#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "lobby/transport.hpp"

namespace server {

/// Threads for slow work, started as they are needed: one for each core for NumLock's searches, one
/// for saving scores, and one for each load of the settings.
class Workers : lobby::Pinned {
 public:
  /// `failure` is why the work was not done, or did not finish; or empty.
  using Finished = std::function<void(const lobby::Job& job, const std::string& failure)>;

  explicit Workers(asio::io_context& game_thread);
  ~Workers() { stop(); }

  /// Does the job's work, and then, whatever came of that, calls `finished` on the game thread.
  void run(lobby::Job job, Finished finished);

  /// Waits for a search or a save that is running, and drops every other job.
  void stop();

 private:
  struct Mailbox;

  /// Not asio::thread_pool, whose constructor hangs if only some of its threads can be started.
  struct Pool {
    std::size_t size;
    asio::io_context jobs{};
    asio::executor_work_guard<asio::io_context::executor_type> keep_running{jobs.get_executor()};
    std::vector<std::thread> threads{};

    /// Throws if it has no thread and cannot start one.
    void run(std::function<void()> task);
  };

  std::shared_ptr<Mailbox> mailbox_;
  Pool searches_;
  Pool saves_{1};
};

}  // namespace server
