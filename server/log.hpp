#pragma once

#include <spdlog/logger.h>

#include <cstddef>
#include <memory>
#include <string_view>

namespace spdlog::details {
class thread_pool;  // NOLINT(readability-identifier-naming): spdlog's name
}

namespace server {

using LogLevel = spdlog::level::level_enum;

/// Lines for stderr, written by a thread of their own so that a slow reader never holds up a game.
/// When too many are waiting, the oldest are dropped. Its destructor writes the rest.
class Log {
 public:
  explicit Log(LogLevel level);

  bool shows(LogLevel level) const { return events_->should_log(level); }
  void write(LogLevel level, std::string_view line);

  /// Writes what the host asked for with a signal, such as the status, at any log level but off.
  void answer(std::string_view line) { answers_->info(line); }

  std::size_t dropped_lines() const;

 private:
  std::shared_ptr<spdlog::details::thread_pool> writer_;
  std::shared_ptr<spdlog::logger> events_;
  std::shared_ptr<spdlog::logger> answers_;
};

/// From now on the process ends with `status` in under a second, even if nobody reads stderr.
void limit_time_to_exit(int status);

}  // namespace server
