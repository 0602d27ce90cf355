#include "server/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <sys/time.h>

#include <csignal>
#include <cstdlib>

#include "lobby/text/text.hpp"

namespace server {
namespace {

constexpr std::size_t max_waiting_lines = 2048;

volatile std::sig_atomic_t exit_status = 0;

}  // namespace

Log::Log(LogLevel level)
    : writer_{std::make_shared<spdlog::details::thread_pool>(max_waiting_lines, 1)},
      events_{std::make_shared<spdlog::async_logger>(
          "", std::make_shared<spdlog::sinks::stderr_sink_st>(), writer_,
          spdlog::async_overflow_policy::overrun_oldest)} {
  events_->set_pattern("%Y-%m-%d %H:%M:%S.%e %l: %v");
  events_->set_level(level);
  answers_ = events_->clone("");
  answers_->set_level(level == LogLevel::off ? level : LogLevel::info);
}

void Log::write(LogLevel level, std::string_view line) {
  events_->log(level, text::make_plain(line));
}

std::size_t Log::dropped_lines() const { return writer_->overrun_counter(); }

void limit_time_to_exit(int status) {
  exit_status = status;
  std::signal(SIGALRM, [](int) { std::_Exit(exit_status); });
  const itimerval once{.it_interval = {}, .it_value = {.tv_sec = 0, .tv_usec = 600'000}};
  setitimer(ITIMER_REAL, &once, nullptr);
}

}  // namespace server
