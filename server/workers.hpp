#pragma once

#include <asio/io_context.hpp>
#include <asio/thread_pool.hpp>

#include <array>
#include <functional>
#include <memory>
#include <string>

#include "lobby/transport.hpp"

namespace server {

/// One thread for each kind of job, started when the first such job comes.
class Workers {
 public:
  /// `failure` is the text of an exception that the work threw, or empty.
  using Finished = std::function<void(const lobby::Job& job, const std::string& failure)>;

  explicit Workers(asio::io_context& game_thread) : game_thread_{game_thread} {}

  /// Does the job's work, then calls `finished` on the game thread.
  void run(lobby::Job job, Finished finished);

  /// Waits for the jobs that are running, and drops the others.
  void stop() { threads_ = {}; }

 private:
  asio::io_context& game_thread_;
  std::array<std::unique_ptr<asio::thread_pool>, 3> threads_;
};

}  // namespace server
