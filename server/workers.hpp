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
class Workers : lobby::Pinned {
 public:
  /// `failure` is the text of an exception that the work threw, or empty.
  using Finished = std::function<void(const lobby::Job& job, const std::string& failure)>;

  explicit Workers(asio::io_context& game_thread);
  ~Workers() { stop(); }

  /// Does the job's work, then calls `finished` on the game thread.
  void run(lobby::Job job, Finished finished);

  /// Waits for a search or a save that is running, and drops every other job.
  void stop();

 private:
  struct Mailbox;

  std::shared_ptr<Mailbox> mailbox_;
  std::array<std::unique_ptr<asio::thread_pool>, 2> threads_;  // for searches, and for saves
};

}  // namespace server
