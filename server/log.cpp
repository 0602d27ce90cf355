#include "server/log.hpp"

#include <poll.h>
#include <spdlog/async.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>

#include "lobby/text.hpp"

namespace server {
namespace {

constexpr std::size_t max_waiting_lines = 2048;

/// Writes to stderr without ever blocking in write(), where an exit would wait for it for ever.
class StderrSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  /// From now on, what stderr does not take promptly is dropped.
  void hurry() { give_up_at_ = Clock::now() + std::chrono::milliseconds{500}; }

 private:
  using Clock = std::chrono::steady_clock;

  void sink_it_(const spdlog::details::log_msg& message) override {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    std::string_view rest{line.data(), line.size()};
    while (!rest.empty() && Clock::now() < give_up_at_.load()) {
      pollfd target{STDERR_FILENO, POLLOUT, 0};
      if (poll(&target, 1, 100) <= 0) {
        continue;
      }
      // A pipe that polls as writable has room for this much.
      const auto size =
          ::write(target.fd, rest.data(), std::min<std::size_t>(rest.size(), PIPE_BUF));
      if (size <= 0) {
        return;
      }
      rest.remove_prefix(static_cast<std::size_t>(size));
    }
  }

  void flush_() override {}

  std::atomic<Clock::time_point> give_up_at_{Clock::time_point::max()};
};

}  // namespace

std::optional<LogLevel> parse_log_level(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, LogLevel>, 6> levels{
      {{"debug", LogLevel::debug},
       {"info", LogLevel::info},
       {"warn", LogLevel::warn},
       {"warning", LogLevel::warn},
       {"error", LogLevel::error},
       {"off", LogLevel::off}}};
  for (const auto& [level_name, level] : levels) {
    if (level_name == text::lower(name)) {
      return level;
    }
  }
  return std::nullopt;
}

struct Log::Backend {
  std::shared_ptr<StderrSink> sink = std::make_shared<StderrSink>();
  std::shared_ptr<spdlog::details::thread_pool> writer =
      std::make_shared<spdlog::details::thread_pool>(max_waiting_lines, 1);
  std::shared_ptr<spdlog::logger> logger = std::make_shared<spdlog::async_logger>(
      "", sink, writer, spdlog::async_overflow_policy::overrun_oldest);
};

Log::Log(LogLevel level) : level_{level}, backend_{std::make_unique<Backend>()} {
  backend_->logger->set_level(spdlog::level::trace);
  backend_->logger->set_pattern("%Y-%m-%d %H:%M:%S.%e %l: %v");
}

Log::~Log() { backend_->sink->hurry(); }

void Log::write(LogLevel level, std::string_view line) {
  constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                              spdlog::level::err};
  if (shows(level)) {
    backend_->logger->log(levels.at(static_cast<std::size_t>(level)), text::make_plain(line));
  }
}

void Log::answer(std::string_view line) {
  if (level_ != LogLevel::off) {
    backend_->logger->log(spdlog::level::info, line);
  }
}

std::size_t Log::dropped_lines() const { return backend_->writer->overrun_counter(); }

}  // namespace server
